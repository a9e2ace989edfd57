#include <midp/enum.h>

#include <midp/arithmetic.h>
#include <string.h>

#include "core/class.h"
#include "core/reset.h"
#include "core/text.h"

/* The constants of all classes, newest first, along `earlier`. */
static midp_enum *latest;

void cb_enums_reset(void)
{
    latest = NULL;
}

static const char *to_string(void *self)
{
    return midp_enum_name(self);
}

midp_class midp_enum_class = {
    .name = "java.lang.Enum", .base = &midp_object_class, .to_string = to_string};

static midp_enum *as_enum(const char *function, const void *constant)
{
    return cb_need_java_rules(function) && cb_not_null(function, constant, "the constant")
               ? midp_cast_slowly(&midp_enum_class, constant, function, 0)
               : NULL;
}

void midp_enum_init(void *constant, const char *name, int ordinal)
{
    midp_enum *own = as_enum(__func__, constant);
    if (!own || own->name || !CB_NOT_NULL(name))
        return;
    *own = (midp_enum){cb_returned_text(name), ordinal, latest};
    if (own->name)
        latest = own;
}

const char *midp_enum_name(const void *constant)
{
    const midp_enum *own = as_enum(__func__, constant);
    return own ? own->name : NULL;
}

int midp_enum_ordinal(const void *constant)
{
    const midp_enum *own = as_enum(__func__, constant);
    return own ? own->ordinal : 0;
}

int midp_enum_compare_to(const void *constant, const void *other)
{
    return midp_int_sub(midp_enum_ordinal(constant), midp_enum_ordinal(other));
}

midp_enum *midp_enum_value_of(midp_class *type, const char *name)
{
    if (!cb_need_java_rules(__func__) || !CB_NOT_NULL(type) || !CB_NOT_NULL(name))
        return NULL;
    midp_class_initialize(type);
    for (midp_enum *each = latest; each; each = each->earlier)
        if (strcmp(each->name, name) == 0 && midp_class_is_instance(type, each))
            return each;
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "No enum constant %s.%s", type->name, name);
    return NULL;
}
