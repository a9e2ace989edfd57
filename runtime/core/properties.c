#include "core/properties.h"

#include <string.h>
#include <strings.h>

#include <midp/midlet.h>

#include "core/error.h"
#include "core/reset.h"

static const cb_properties *app_properties;

cb_property *cb_properties_find(const cb_properties *properties, const char *key,
                                int (*compare)(const char *, const char *))
{
    for (int i = properties->count - 1; i >= 0; i--)
        if (compare(properties->items[i].key, key) == 0)
            return &properties->items[i];
    return NULL;
}

const char *cb_properties_get(const cb_properties *properties, const char *key)
{
    const cb_property *property = cb_properties_find(properties, key, strcmp);
    if (!property)
        property = cb_properties_find(properties, key, strcasecmp);
    return property ? property->value : NULL;
}

void cb_properties_reset(void)
{
    app_properties = NULL;
}

void cb_properties_use(const cb_properties *properties)
{
    app_properties = properties;
}

const char *midp_get_app_property(const char *key)
{
    return CB_NOT_NULL(key) && app_properties ? cb_properties_get(app_properties, key) : NULL;
}
