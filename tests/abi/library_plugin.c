/*
 * A plug-in of version 1.0 that uses the Java library, spelt out as that version's macros expanded.
 * Today's macros call other functions, so nothing else would notice if these changed their meaning.
 */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void *midp_array_new(int length, size_t element_size);
void *midp_array_new_2d(int rows, int columns, size_t element_size);
int midp_array_length(const void *array);
const void *midp_integer_new(int value);
int midp_integer_int_value(const void *box);
const char *midp_string_new(const char *text);
int midp_string_length(const char *text);
void *midp_vector_new(void);
void *midp_stack_push(void *stack, const void *element);
void *midp_stack_pop(void *stack);
void *midp_hashtable_new(void);
void *midp_hashtable_put(void *table, const void *key, const void *value);
void *midp_hashtable_get(const void *table, const void *key);
int midp_monitor_enter(const void *object);
int midp_monitor_exit(const void *object);
int midp_last_error(void);
const char *midp_status_name(int status);

static void use_collections(void)
{
    void *stack = midp_vector_new();                       /* midp_stack_new() */
    midp_stack_push(stack, midp_integer_new((int8_t)200)); /* midp_byte_new(200) */
    printf("popped %d\n", midp_integer_int_value(midp_stack_pop(stack)));
    const void *nothing = midp_stack_pop(stack);
    printf("then %s, %s\n", nothing ? "more" : "NULL", midp_status_name(midp_last_error()));

    char key[] = "lives";
    void *table = midp_hashtable_new();
    midp_hashtable_put(table, midp_string_new("lives"), midp_integer_new(3));
    printf("found %d\n", midp_hashtable_get(table, midp_string_new(key)) == midp_integer_new(3));
    printf("length %d\n", midp_string_length("caf\xc3\xa9"));
    printf("monitor %d", midp_monitor_enter(key));
    printf(" %d\n", midp_monitor_exit(key));
}

/* A collector would not look in memory from malloc, and would hand this array out again. */
static void keep_the_only_pointer(void)
{
    int ***kept = malloc(sizeof *kept);
    if (!kept)
        return;
    *kept = midp_array_new_2d(2, 3, sizeof(int));
    (*kept)[1][2] = 42;
    for (int i = 0; i < 1000; i++)
        midp_array_new(4096, 1);
    printf("kept %d of %d\n", (*kept)[1][2], midp_array_length((*kept)[1]));
    free(kept);
}

static int start_app(void *self)
{
    (void)self;
    use_collections();
    keep_the_only_pointer();
    return 0;
}

/* A runtime that read past version 1's struct would find Java's rules, and wild addresses. */
__attribute__((visibility("default"))) const struct {
    uint32_t abi_version;
    size_t self_size;
    int (*construct)(void *self);
    int (*start_app)(void *self);
    void (*others[2])(void);
    uintptr_t beyond[8];
} midp_midlet = {1, sizeof(int), NULL, start_app, {NULL}, {1, 1, 1, 1, 1, 1, 1, 1}};
