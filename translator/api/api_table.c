#include "translator/api/api_table.h"

#include <string.h>

#include "translator/api/api_rows.h"

static bool covers(const char *row, const char *class_name)
{
    const size_t length = strlen(row);
    return strncmp(row, class_name, length) == 0 &&
           (row[length - 1] == '/' || class_name[length] == '\0');
}

const char *cb_api_reason(const char *class_name)
{
    for (int i = 0; i < cb_api_class_count; i++)
        if (covers(cb_api_classes[i].name, class_name))
            return "candybar has this class, but not this member of it.";
    for (const cb_api_absence *each = cb_api_absences; each->name; each++)
        if (covers(each->name, class_name))
            return each->reason;
    return "Its class is neither in the JAR nor in candybar.";
}
