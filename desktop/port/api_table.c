#include "desktop/port/api_table.h"

#include <string.h>

const cb_api_class *cb_api_find_class(const char *name)
{
    for (int i = 0; i < cb_api_class_count; i++)
        if (strcmp(cb_api_classes[i].name, name) == 0)
            return &cb_api_classes[i];
    return NULL;
}

const cb_api_member *cb_api_find_member(const char *class_name, const char *key,
                                        const cb_api_class **owner)
{
    const cb_api_class *class = *owner = cb_api_find_class(class_name);
    if (!class)
        return NULL;
    for (int i = 0; i < class->member_count; i++)
        if (strcmp(class->members[i].key, key) == 0)
            return &class->members[i];
    /* Constructors are not inherited, except by a class that is only another name for its base. */
    if (*key == '<' && class->member_count > 0)
        return NULL;
    const cb_api_member *member = NULL;
    for (const char *const *super = class->supers; *super && !member; super++)
        member = cb_api_find_member(*super, key, owner);
    return member;
}

bool cb_api_is_a(const char *class_name, const char *ancestor)
{
    if (strcmp(class_name, ancestor) == 0)
        return true;
    const cb_api_class *class = cb_api_find_class(class_name);
    for (int i = 0; class && class->supers[i]; i++)
        if (cb_api_is_a(class->supers[i], ancestor))
            return true;
    return false;
}

const char *cb_api_reason(const char *class_name)
{
    const cb_api_class *class = cb_api_find_class(class_name);
    if (class)
        return *class->c ? "It has no C function." : class->note;
    for (int i = 0; i < cb_api_class_count; i++) {
        const char *package = cb_api_classes[i].name;
        const size_t length = strlen(package);
        if (package[length - 1] == '/' && strncmp(class_name, package, length) == 0)
            return cb_api_classes[i].note;
    }
    return "Its class is neither in the JAR nor in candybar.";
}
