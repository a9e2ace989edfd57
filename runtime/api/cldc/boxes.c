/* A box holds 64 bits: a whole number, or the bits of a float or a double. */
#include "api/cldc/boxes.h"

#include <string.h>

#include "api/cldc/pool.h"
#include "core/object.h"
#include "core/reset.h"

/* Without Java's rules, boxes share the pool with text, which never starts with one of these. */
enum { LONG_TAG = 0xfc, FLOAT_TAG, DOUBLE_TAG, INTEGER_TAG };

typedef struct {
    uint8_t tag;
    uint8_t bits[sizeof(int64_t)];
} pooled_box;

/* The boxes that valueOf has given for small values. */
typedef const void *small_boxes[UINT8_MAX + 1];
static struct {
    small_boxes booleans, bytes, shorts, characters, integers, longs;
} shared;

void cb_boxes_reset(void)
{
    memset(&shared, 0, sizeof shared);
}

static int fold(int64_t bits)
{
    return (int)(uint32_t)((uint64_t)bits ^ (uint64_t)bits >> 32);
}

static bool equals(void *self, void *other)
{
    return cb_heap_class_at(other) == cb_header_of(self).type &&
           *(const int64_t *)self == *(const int64_t *)other;
}

static int hash_code(void *self)
{
    const midp_class *type = cb_header_of(self).type;
    const int64_t bits = *(const int64_t *)self;
    if (type == &midp_boolean_class)
        return bits ? 1231 : 1237;
    return type == &midp_long_class || type == &midp_double_class ? fold(bits) : (int)bits;
}

static const char *to_string(void *self)
{
    const midp_class *type = cb_header_of(self).type;
    const int64_t bits = *(const int64_t *)self;
    if (type == &midp_boolean_class)
        return midp_string_value_of_boolean(bits);
    if (type == &midp_character_class)
        return midp_string_value_of_char((uint16_t)bits);
    if (type == &midp_float_class)
        return midp_string_value_of_float(midp_float_int_bits_to_float((int)bits));
    if (type == &midp_double_class)
        return midp_string_value_of_double(midp_double_long_bits_to_double(bits));
    return midp_string_value_of_long(bits);
}

#define DEFINE_BOX(type, base_, name_)                                                             \
    midp_class type##_class = {.name = (name_),                                                    \
                               .base = &base_##_class,                                             \
                               .equals = equals,                                                   \
                               .hash_code = hash_code,                                             \
                               .to_string = to_string};
MIDP_EACH_BOX(DEFINE_BOX)

static uint8_t tag_of(const midp_class *type)
{
    return type == &midp_long_class     ? LONG_TAG
           : type == &midp_float_class  ? FLOAT_TAG
           : type == &midp_double_class ? DOUBLE_TAG
                                        : INTEGER_TAG;
}

static const void *new_pooled_box(const midp_class *type, int64_t bits)
{
    pooled_box pooled = {.tag = tag_of(type)};
    memcpy(pooled.bits, &bits, sizeof bits);
    return cb_pool_keep(&pooled, sizeof pooled);
}

static inline const void *new_box(midp_class *type, int64_t bits)
{
    if (!cb_has_java_rules)
        return new_pooled_box(type, bits);
    int64_t *made = cb_heap_allocate((midp_header){.type = type}, sizeof bits, true);
    if (!made)
        return cb_out_of_memory(type->name);
    *made = bits;
    return made;
}

/* Returns its tag, or 0 if `pointer` is no box. */
static uint8_t look_into(const void *pointer, int64_t *bits)
{
    const midp_class *type = cb_heap_class_at(pointer);
    if (type && type->equals == equals) {
        *bits = *(const int64_t *)pointer;
        return tag_of(type);
    }
    const pooled_box *pooled = pointer;
    if (!cb_pool_contains(pointer) || pooled->tag < LONG_TAG)
        return 0;
    memcpy(bits, pooled->bits, sizeof *bits);
    return pooled->tag;
}

static int64_t unbox(const char *function, const void *pointer, const midp_class *type)
{
    int64_t bits;
    if (look_into(pointer, &bits) == tag_of(type))
        return bits;
    if (cb_not_null(function, pointer, "box"))
        cb_fail(function, MIDP_CLASS_CAST_EXCEPTION, "this is not a boxed number of class %s",
                type->name);
    return 0;
}

bool cb_pooled_box_hash(const void *pointer, int *hash)
{
    int64_t bits = 0;
    const uint8_t tag = look_into(pointer, &bits);
    *hash = tag == LONG_TAG || tag == DOUBLE_TAG ? fold(bits) : (int)bits;
    return tag != 0;
}

const midp_boolean *(midp_boolean_new)(bool value)
{
    return new_box(&midp_boolean_class, value);
}

static const void *value_of(midp_class *type, small_boxes boxes, int64_t value)
{
    if (value < INT8_MIN || value > INT8_MAX)
        return new_box(type, value);
    const void **box = &boxes[value - INT8_MIN];
    return *box ? *box : (*box = new_box(type, value));
}

const midp_boolean *midp_boolean_value_of(bool value)
{
    return value_of(&midp_boolean_class, shared.booleans, value);
}

const midp_byte *midp_byte_value_of(int8_t value)
{
    return value_of(&midp_byte_class, shared.bytes, value);
}

const midp_short *midp_short_value_of(int16_t value)
{
    return value_of(&midp_short_class, shared.shorts, value);
}

const midp_character *midp_character_value_of(uint16_t value)
{
    return value_of(&midp_character_class, shared.characters, value);
}

const midp_integer *midp_integer_value_of_int(int value)
{
    return value_of(&midp_integer_class, shared.integers, value);
}

const midp_long *midp_long_value_of(int64_t value)
{
    return value_of(&midp_long_class, shared.longs, value);
}

const midp_byte *(midp_byte_new)(int8_t value)
{
    return new_box(&midp_byte_class, value);
}

const midp_character *(midp_character_new)(uint16_t value)
{
    return new_box(&midp_character_class, value);
}

const midp_short *(midp_short_new)(int16_t value)
{
    return new_box(&midp_short_class, value);
}

const midp_integer *midp_integer_new(int value)
{
    return new_box(&midp_integer_class, value);
}

const midp_long *midp_long_new(int64_t value)
{
    return new_box(&midp_long_class, value);
}

const midp_float *midp_float_new(float value)
{
    return new_box(&midp_float_class, midp_float_float_to_int_bits(value));
}

const midp_double *midp_double_new(double value)
{
    return new_box(&midp_double_class, midp_double_double_to_long_bits(value));
}

const midp_float *midp_float_value_of(const char *text)
{
    const int64_t refusals = cb_errors_last()->count;
    const float value = midp_float_parse_float(text);
    return cb_errors_last()->count == refusals ? midp_float_new(value) : NULL;
}

const midp_double *midp_double_value_of(const char *text)
{
    const int64_t refusals = cb_errors_last()->count;
    const double value = midp_double_parse_double(text);
    return cb_errors_last()->count == refusals ? midp_double_new(value) : NULL;
}

int midp_integer_int_value(const void *box)
{
    return (int)unbox(__func__, box, &midp_integer_class);
}

int64_t midp_long_long_value(const void *box)
{
    return unbox(__func__, box, &midp_long_class);
}

float midp_float_float_value(const void *box)
{
    return midp_float_int_bits_to_float((int)unbox(__func__, box, &midp_float_class));
}

double midp_double_double_value(const void *box)
{
    return midp_double_long_bits_to_double(unbox(__func__, box, &midp_double_class));
}
