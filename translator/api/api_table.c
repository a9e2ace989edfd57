#include "translator/api/api_table.h"

const char *cb_api_reason(const char *class_name)
{
    (void)class_name;
    return "Its class is neither in the JAR nor in candybar.";
}
