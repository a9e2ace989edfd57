/* Classes, boxes, text and collections. */
#include "twin.h"

typedef void Named;
typedef struct {
    const char *(*name)(void *self);
} Named_methods;
static midp_class Named_class = {.name = "Objects$Named", .is_interface = true};
static const midp_implementation Pet_interfaces[] = {{&Named_class, NULL}, {NULL, NULL}};
static midp_class Pet_class = {
    .name = "Objects$Pet", .is_interface = true, .interfaces = Pet_interfaces};

typedef struct {
    char nothing;
} Animal;
typedef struct {
    int (*legs)(Animal *self);
} Animal_methods;

static midp_class Parrot_class;

static void Animal_initialize(void)
{
    Animal *early = midp_new(&Parrot_class);
    SAY("Animal is ready, with %d legs", MIDP_METHODS(Animal, early)->legs(early));
}

static midp_class Animal_class = {.name = "Objects$Animal", .initialize = Animal_initialize};

typedef struct {
    Animal super;
    int age;
} Bird;
static midp_class Bird_class;

static void Bird_initialize(void)
{
    SAY("Bird is ready");
}

static void Bird_construct(void *self)
{
    ((Bird *)self)->age = 1;
}

static int Bird_legs(Animal *self)
{
    (void)self;
    return 2;
}

static const char *Bird_name(void *self)
{
    return midp_string_format("bird %d", ((Bird *)self)->age);
}

static bool Bird_equals(void *self, void *other)
{
    return MIDP_INSTANCE_OF(other, Bird) && ((Bird *)other)->age == ((Bird *)self)->age;
}

static int Bird_hash_code(void *self)
{
    return ((Bird *)self)->age % 3;
}

static const Animal_methods Bird_as_animal = {Bird_legs};
static const Named_methods Bird_as_named = {Bird_name};
static const midp_implementation Bird_interfaces[] = {
    {&Pet_class, NULL}, {&Named_class, &Bird_as_named}, {NULL, NULL}};
static midp_class Bird_class = {
    .name = "Objects$Bird",
    .base = &Animal_class,
    .size = sizeof(Bird),
    .interfaces = Bird_interfaces,
    .methods = &Bird_as_animal,
    .initialize = Bird_initialize,
    .equals = Bird_equals,
    .hash_code = Bird_hash_code,
    .to_string = Bird_name,
};

typedef Bird Parrot;

static const char *Parrot_to_string(void *self)
{
    return midp_string_concat("loud ", midp_object_to_string_as(&Bird_class, self));
}

static midp_class Parrot_class = {.name = "Objects$Parrot",
                                  .base = &Bird_class,
                                  .size = sizeof(Parrot),
                                  .construct = Bird_construct,
                                  .to_string = Parrot_to_string};

static int Broken_value;

static void Broken_initialize(void)
{
    Broken_value = MIDP_DIV(1, midp_integer_parse_int("0"));
}

static midp_class Broken_class = {.name = "Objects$Broken", .initialize = Broken_initialize};

static Bird *bird(int age)
{
    Bird *made = MIDP_NEW(Bird);
    made->age = age;
    return made;
}

static void faults(void)
{
    SHOW_CLASS(MIDP_CAST(Parrot, bird(1)));
    SHOW_CLASS(midp_class_for_name("Absent"));
    SHOW_CLASS(midp_class_new_instance(&Animal_class));
    MIDP_TRY {
        MIDP_INITIALIZE(Broken);
    }
    MIDP_CATCH (midp_error, e) {
        SAY("failed");
    }
    MIDP_END_TRY;
    SHOW_CLASS(MIDP_INITIALIZE(Broken));
}

static void classes(void)
{
    SAY("before %s", TEXT(&Broken_class));
    void *parrot = midp_class_new_instance(midp_class_for_name("Objects$Parrot"));
    Animal *animal = MIDP_CAST(Animal, parrot);
    SAY("%s %d %s", TEXT(parrot), MIDP_METHODS(Animal, animal)->legs(animal),
        MIDP_INTERFACE(Named, parrot)->name(MIDP_CAST(Named, parrot)));
    SAY("%s %s %s %s", BOOL(MIDP_INSTANCE_OF(parrot, Animal)),
        BOOL(MIDP_INSTANCE_OF(parrot, Named)), BOOL(MIDP_INSTANCE_OF(bird(1), Parrot)),
        BOOL(MIDP_INSTANCE_OF(NULL, Bird)));
    faults();

    void **all = MIDP_ARRAY_OF(
        void *, midp_as_object("text"), MIDP_NEW_ARRAY(int, 1), MIDP_NEW_ARRAY_2D(int8_t, 1, 1),
        MIDP_NEW_ARRAY(bool, 1), MIDP_NEW_ARRAY(uint16_t, 1), MIDP_NEW_ARRAY(int16_t, 1),
        MIDP_NEW_ARRAY(int64_t, 1), MIDP_NEW_ARRAY(float, 1), MIDP_NEW_ARRAY(double, 1),
        MIDP_NEW_ARRAY(const char *, 1), MIDP_NEW_OBJECTS_2D(Bird, 1, 1), MIDP_NEW(midp_object),
        midp_vector_new(), midp_stack_new(), midp_string_buffer_new(), midp_thread_current_thread(),
        midp_as_object(&Bird_class));
    midp_class *objects = midp_class_array_of(&midp_object_class);
    midp_class *tables = midp_class_array_of(midp_class_array_of(&Named_class));
    for (int i = 0; i < MIDP_LENGTH(all); i++)
        SAY("%s %s %s %s", midp_class_get_name(midp_object_get_class(all[i])),
            BOOL(midp_class_is_instance(objects, all[i])),
            BOOL(midp_class_is_instance(tables, all[i])),
            BOOL(MIDP_INSTANCE_OF(all[i], midp_vector)));
    SAY("%s %s %s %s %s", TEXT(&Named_class), TEXT(midp_class_for_name("[[I")),
        BOOL(midp_class_is_assignable_from(&Animal_class, &Parrot_class)),
        BOOL(midp_class_is_assignable_from(&Parrot_class, &Animal_class)),
        BOOL(midp_class_is_array(midp_object_get_class(all))));
    void *plain = MIDP_NEW(midp_object);
    const char *digits = midp_integer_to_hex_string(midp_object_hash_code(plain));
    SAY("%s",
        BOOL(midp_object_equals(TEXT(plain), midp_string_concat("java.lang.Object@", digits))));
}

static void boxes(void)
{
    const void **all =
        MIDP_ARRAY_OF(const void *, midp_boolean_new(true), midp_byte_new(1), midp_short_new(1),
                      midp_character_new(1), midp_integer_new(1), midp_long_new(1),
                      midp_float_new(1), midp_double_new(1), midp_long_new(-5000000000),
                      midp_float_new(midp_float_int_bits_to_float(INT32_MIN)), midp_float_new(0),
                      midp_double_new(MIDP_DOUBLE_NAN), midp_double_new(MIDP_DOUBLE_NAN),
                      midp_double_value_of("1e21"), midp_character_new(0xe9),
                      midp_boolean_new(false), midp_integer_new(1));
    midp_vector *vector = midp_vector_new();
    for (int i = 0; i < MIDP_LENGTH(all); i++)
        midp_vector_add_element(vector, all[i]);
    for (int i = 0; i < MIDP_LENGTH(all); i++)
        SAY("%s %s %d %d", midp_class_get_name(midp_object_get_class(all[i])), TEXT(all[i]),
            midp_object_hash_code(all[i]), midp_vector_index_of(vector, all[i]));
    const void *yes = MIDP_BOOLEAN_TRUE;
    SAY("%s %s %s %d %lld", BOOL(all[4] == all[16]), BOOL(yes == MIDP_BOOLEAN_TRUE),
        BOOL(all[0] == yes), midp_double_int_value(midp_double_new(1e21)),
        (long long)midp_float_long_value(midp_float_new(-2.5F)));
}

static void text(void)
{
    const char *ab = midp_string_concat("a", "b"), *copy = midp_string_new_copy(ab);
    SAY("%s %s %s %s %s %s %s", BOOL(MIDP_SAME(ab, "ab")),
        BOOL(midp_string_intern(ab) == midp_string_intern(copy)), BOOL(MIDP_SAME(ab, copy)),
        BOOL(midp_object_equals(ab, copy)), BOOL(midp_string_trim(ab) == ab),
        BOOL(midp_string_substring_from(ab, 0) == ab),
        BOOL(MIDP_SAME(midp_string_value_of(1), "1")));
    const char *odd = midp_string_concat(
        midp_string_concat("\xc0\x80\xc3\xa9", midp_string_value_of_char(0xd83d)),
        midp_string_value_of_char(0xde00));
    SAY("%d %d %s %d", midp_string_length(odd), midp_object_hash_code(odd),
        midp_string_substring_from(odd, 1),
        midp_string_char_at(midp_string_substring_from(odd, 3), 0));
    midp_string_buffer *buffer = midp_string_buffer_new_from_string("x");
    const char *before = midp_string_buffer_to_string(buffer);
    midp_string_buffer_insert_object(midp_string_buffer_append_object(buffer, bird(7)), 0, NULL);
    midp_string_buffer_append_object(buffer, midp_long_new(5));
    SAY("%s %s", before, TEXT(buffer));
}

static void collections(void)
{
    midp_vector *vector = midp_vector_new();
    midp_hashtable *table = midp_hashtable_new();
    for (int i = 0; i < 5; i++) {
        midp_vector_add_element(vector, bird(i));
        midp_hashtable_put(table, bird(i % 4), midp_integer_new(i));
    }
    midp_vector_add_element(vector, NULL);
    midp_vector_add_element(vector, "text");
    const bool was_removed = midp_vector_remove_element(vector, bird(2));
    SAY("%s %d %s %s", BOOL(was_removed), midp_vector_index_of(vector, NULL),
        BOOL(midp_vector_contains(vector, midp_string_concat("te", "xt"))), TEXT(vector));
    const void *removed = midp_hashtable_remove(table, bird(3));
    SAY("%s %s %s %s %s", TEXT(midp_hashtable_get(table, bird(0))), TEXT(removed),
        BOOL(midp_hashtable_contains(table, midp_integer_new(1))),
        BOOL(midp_hashtable_contains_key(table, "text")), TEXT(table));
    for (int i = 0; i < 40; i++) {
        const void *key = i % 2 == 0 ? (const void *)midp_string_format("key%d", i)
                                     : midp_long_new(i * INT64_C(1000003));
        midp_hashtable_put(table, key,
                           midp_integer_new(midp_object_hash_code(midp_date_new_with_time(i))));
    }
    SAY("%s", TEXT(table));
    const midp_date *date = midp_date_new_with_time(5);
    SAY("%s %s", BOOL(midp_object_equals(date, midp_date_new_with_time(5))),
        BOOL(midp_object_equals(date, "5")));
    midp_weak_reference *weak = midp_weak_reference_new(vector);
    SAY("%s", BOOL(midp_weak_reference_get(weak) == vector));
    midp_weak_reference_clear(weak);
    SAY("%s", TEXT(midp_weak_reference_get(weak)));
}

static void run(void)
{
    classes();
    boxes();
    text();
    collections();
}

static midp_class *const findable[] = {&Parrot_class, &Named_class, NULL};
TWIN(.classes = findable);
