/* Numbers and text, spelt so that every C compiler reads the value that Java had. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "translator/base/escape.h"
#include "translator/write/write.h"

static cb_c signed_text(const char *text)
{
    return (cb_c){text, *text == '-' || *text == '(' ? CB_BINDS_PREFIX : CB_BINDS_POSTFIX};
}

/* A spelling may be an expression, with a space on each side of its binary operators. */
static cb_c spelt_text(const char *text)
{
    cb_binding binding = strchr("-~(", *text) ? CB_BINDS_PREFIX : CB_BINDS_POSTFIX;
    int depth = 0;
    for (const char *at = text; *at; at++) {
        depth += (*at == '(') - (*at == ')');
        if (*at != ' ' || depth > 0 || !at[1] || !strchr("*/%+-|&^<>", at[1]) ||
            (at[2] != ' ' && at[2] != at[1]) || (at[1] == '-' && at[2] == '-'))
            continue;
        const cb_binding own = strchr("*/%", at[1])  ? CB_BINDS_PRODUCT
                               : strchr("+-", at[1]) ? CB_BINDS_SUM
                               : at[1] == '|'        ? CB_BINDS_BIT_OR
                                                     : CB_BINDS_CHOICE;
        binding = own < binding ? own : binding;
    }
    return (cb_c){text, binding};
}

/* The fewest digits that read back as the same number. */
static cb_c real_text(double value, bool is_float)
{
    enum { MOST_DIGITS = 17, MOST_PLAIN_DIGITS = 10 };
    if (isnan(value) || isinf(value))
        return CB_C(CB_BINDS_POSTFIX, "MIDP_%s_%s", is_float ? "FLOAT" : "DOUBLE",
                    isnan(value) ? "NAN"
                    : value > 0  ? "POSITIVE_INFINITY"
                                 : "NEGATIVE_INFINITY");
    char text[32];
    for (int digits = 1; digits <= MOST_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if ((is_float ? strtof(text, NULL) : strtod(text, NULL)) == value &&
            (digits >= MOST_PLAIN_DIGITS || !strchr(text, '+') || fabs(value) >= 1e10))
            break;
    }
    return signed_text(
        cb_arena_format("%s%s%s", text, strpbrk(text, ".e") ? "" : ".0", is_float ? "f" : ""));
}

static cb_c character_text(int64_t value)
{
    static const char plain[] = "\n\r\t\\'", escaped[] = "nrt\\'";
    const char *special = value > 0 && value < 0x7f ? strchr(plain, (int)value) : NULL;
    if (special)
        return CB_C(CB_BINDS_POSTFIX, "'\\%c'", escaped[special - plain]);
    if (value >= ' ' && value < 0x7f)
        return CB_C(CB_BINDS_POSTFIX, "'%c'", (int)value);
    return value < 0x7f ? CB_C(CB_BINDS_POSTFIX, "%d", (int)value)
                        : CB_C(CB_BINDS_POSTFIX, "0x%x", (unsigned)value);
}

cb_c cb_c_constant(const cb_expression *e, const cb_type *type)
{
    if (e->spelling && (!cb_is_integer(e) || e->integer == cb_narrowed(e->integer, type->kind)))
        return spelt_text(e->spelling);
    if (e->form == CB_EX_TEXT)
        return (cb_c){cb_c_string(e->text), CB_BINDS_POSTFIX};
    if (cb_is_reference(type))
        return (cb_c){"NULL", CB_BINDS_POSTFIX};
    if (cb_is_real(type))
        return real_text(e->real, type->kind == CB_FLOAT);
    const int64_t value = cb_narrowed(e->integer, type->kind);
    if (type->kind == CB_BOOLEAN)
        return (cb_c){value ? "true" : "false", CB_BINDS_POSTFIX};
    if (type->kind == CB_CHAR)
        return character_text(value);
    if (value == (type->kind == CB_LONG ? INT64_MIN : INT32_MIN))
        return (cb_c){type->kind == CB_LONG ? "INT64_MIN" : "INT32_MIN", CB_BINDS_POSTFIX};
    return signed_text(cb_arena_format("%" PRId64 "%s", value, type->kind == CB_LONG ? "LL" : ""));
}
