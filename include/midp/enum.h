/* java.lang.Enum, for a midlet with `.java_rules = true`. Today's Java has it; no phone did. */
#ifndef MIDP_ENUM_H
#define MIDP_ENUM_H

#include <midp/object.h>

MIDP_BEGIN_DECLS

/* A constant. The struct of a midlet's own enum class starts with one. */
typedef struct midp_enum {
    const char *name;
    int ordinal;
    struct midp_enum *earlier; /* the runtime's own */
} midp_enum;

/* `super(name, ordinal)`. The constant lasts from then on. */
MIDP_API void midp_enum_init(void *constant, const char *name, int ordinal);

/* What it was made with. An object that is no Enum is a ClassCastException. */
MIDP_API const char *midp_enum_name(const void *constant);
MIDP_API int midp_enum_ordinal(const void *constant);

/* The difference between the ordinals. */
MIDP_API int midp_enum_compare_to(const void *constant, const void *other);

/* The class's constant of that name, or an IllegalArgumentException. */
MIDP_API midp_enum *midp_enum_value_of(midp_class *type, const char *name);

MIDP_END_DECLS

#endif
