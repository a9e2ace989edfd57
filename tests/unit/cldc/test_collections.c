/* Arrays, Vector, Stack and Hashtable. */
#include "support.h"

#include <limits.h>
#include <midp/cldc.h>

#include "core/object.h"

static void an_initialiser_makes_arrays_that_know_their_length(void **state)
{
    (void)state;
    int next = 4;
    /* NOLINTNEXTLINE(bugprone-macro-repeated-side-effects): the test is that they are not. */
    int **table = MIDP_ARRAY_OF(int *, MIDP_ARRAY_OF(int, next++), MIDP_ARRAY_OF(int, 7, 8, 9));
    assert_int_equal(midp_array_length(table), 2);
    assert_int_equal(midp_array_length(table[1]), 3);
    assert_int_equal(table[0][0], 4);
    assert_int_equal(table[1][2], 9);
    assert_int_equal(next, 5);
}

static void arrays_start_zeroed_and_know_their_length(void **state)
{
    (void)state;
    midp_release(MIDP_NEW_ARRAY(int, 0));
    const size_t used = cb_heap_used();
    int16_t ***maps = MIDP_NEW_ARRAY_3D(int16_t, 1, 3, 5);
    assert_int_equal(midp_array_length(maps[0]), 3);
    assert_int_equal(midp_array_length(maps[0][2]), 5);
    assert_int_equal(maps[0][2][4], 0);
    midp_array_release(maps);
    assert_int_equal(cb_heap_used(), used);

    int plain[3] = {0};
    assert_refused(midp_array_release(maps), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(midp_array_length(plain), MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_refused(MIDP_NEW_ARRAY_2D(int, 0, -1), MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION);
    assert_refused(MIDP_NEW_ARRAY_2D(int, 2, INT_MAX), MIDP_OUT_OF_MEMORY_ERROR);
    assert_int_equal(cb_heap_used(), used);
}

static void arraycopy_overlaps_and_checks(void **state)
{
    (void)state;
    int *row = midp_array_new_from((int[]){1, 2, 3, 4}, 4, sizeof(int));
    int8_t bytes[4];
    assert_int_equal(midp_system_arraycopy(MIDP_WITH_LENGTH(row), 0, row, 4, 1, 3), MIDP_OK);
    assert_refused(midp_system_arraycopy(row, 4, 0, row, 4, 2, 3),
                   MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_system_arraycopy(row, 4, 0, bytes, 4, 0, 1),
                   MIDP_ILLEGAL_ARGUMENT_EXCEPTION);
    assert_memory_equal(row, ((int[]){1, 1, 2, 3}), 4 * sizeof(int));
}

static void a_vector_copies_text_and_matches_it_by_value(void **state)
{
    (void)state;
    midp_vector *vector = midp_vector_new();
    char name[] = "ann";
    midp_vector_add_element(vector, name);
    name[0] = 'i';
    midp_vector_insert_element_at(vector, midp_integer_new(-5), 0);
    midp_vector_set_size(vector, 3);
    assert_int_equal(midp_vector_index_of(vector, "ann"), 1);
    assert_int_equal(midp_vector_index_of(vector, NULL), 2);
    assert_false(midp_vector_contains(vector, name));
    assert_int_equal(midp_integer_int_value(midp_vector_first_element(vector)), -5);
    assert_true(midp_vector_remove_element(vector, midp_integer_value_of("-5")));
    assert_refused(midp_vector_element_at(vector, 2), MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION);
    assert_refused(midp_integer_int_value(midp_vector_element_at(vector, 0)),
                   MIDP_CLASS_CAST_EXCEPTION);
    const char *names[2];
    assert_int_equal(midp_vector_copy_into(vector, names, 2), MIDP_OK);
    assert_string_equal(names[0], "ann");
}

static void a_stack_pops_the_latest(void **state)
{
    (void)state;
    midp_stack *stack = midp_stack_new();
    midp_stack_push(stack, "menu");
    midp_stack_push(stack, "help");
    assert_string_equal(midp_stack_pop(stack), "help");
    assert_string_equal(midp_stack_pop(stack), "menu");
    assert_refused(midp_stack_peek(stack), MIDP_EMPTY_STACK_EXCEPTION);
}

/* The inner walks are abandoned, as by `break`. */
static int count_with_nested_walks(midp_vector *vector)
{
    int count = 0;
    for (midp_enumeration *outer = midp_vector_elements(vector);
         midp_enumeration_has_more_elements(outer); count++) {
        assert_int_equal(midp_integer_int_value(midp_enumeration_next_element(outer)), count);
        midp_enumeration_next_element(midp_vector_elements(vector));
    }
    return count;
}

static void enumerations_nest_and_are_used_again(void **state)
{
    (void)state;
    midp_vector *vector = midp_vector_new();
    for (int i = 0; i < 200; i++)
        midp_vector_add_element(vector, midp_integer_new(i));
    assert_int_equal(count_with_nested_walks(vector), 200);
    const size_t used = cb_heap_used();
    assert_int_equal(count_with_nested_walks(vector), 200);
    assert_int_equal(cb_heap_used(), used);
}

static void a_hashtable_agrees_with_a_plain_array(void **state)
{
    (void)state;
    enum { KEYS = 300 };
    const void *expected[KEYS] = {0};
    midp_hashtable *table = midp_hashtable_new();
    uint64_t seed = 1;
    int size = 0;
    for (int step = 0; step < 20000; step++) {
        const int index = test_random_between(&seed, 0, KEYS - 1);
        const char *key = MIDP_TEXT("key %d", index);
        const void *value = test_random(&seed) % 2 ? midp_integer_new(step) : NULL;
        assert_ptr_equal(midp_hashtable_get(table, key), expected[index]);
        assert_ptr_equal(value ? midp_hashtable_put(table, key, value)
                               : midp_hashtable_remove(table, key),
                         expected[index]);
        size += (value != NULL) - (expected[index] != NULL);
        expected[index] = value;
        assert_int_equal(midp_hashtable_size(table), size);
    }
    for (midp_enumeration *keys = midp_hashtable_keys(table);
         midp_enumeration_has_more_elements(keys); size--)
        assert_non_null(midp_hashtable_remove(table, midp_enumeration_next_element(keys)));
    assert_int_equal(size, 0);
    assert_refused(midp_hashtable_put(table, "key", NULL), MIDP_NULL_POINTER_EXCEPTION);
}

static void a_walk_outlives_the_removal_of_any_key(void **state)
{
    (void)state;
    midp_hashtable *table = midp_hashtable_new();
    for (int i = 0; i < 6; i++)
        midp_hashtable_put(table, midp_integer_new(11 * i), "all in one bucket");
    midp_enumeration *keys = midp_hashtable_keys(table);
    assert_int_equal(midp_integer_int_value(midp_enumeration_next_element(keys)), 55);
    midp_hashtable_remove(table, midp_integer_new(44));
    midp_hashtable_remove(table, midp_integer_new(22));
    assert_int_equal(midp_integer_int_value(midp_enumeration_next_element(keys)), 33);
    assert_int_equal(midp_integer_int_value(midp_enumeration_next_element(keys)), 11);
    midp_hashtable_clear(table);
    assert_refused(midp_enumeration_next_element(keys), MIDP_NO_SUCH_ELEMENT_EXCEPTION);
}

static void the_order_of_other_keys_does_not_depend_on_their_addresses(void **state)
{
    (void)state;
    enum { KEYS = 40 };
    int objects[KEYS];
    midp_hashtable *rising = midp_hashtable_new(), *falling = midp_hashtable_new();
    for (int i = 0; i < KEYS; i++) {
        midp_hashtable_put(rising, &objects[i], midp_integer_new(i));
        midp_hashtable_put(falling, &objects[KEYS - 1 - i], midp_integer_new(i));
    }
    midp_enumeration *a = midp_hashtable_elements(rising), *b = midp_hashtable_elements(falling);
    for (int i = 0; i < KEYS; i++) {
        assert_true(midp_enumeration_has_more_elements(a));
        assert_ptr_equal(midp_enumeration_next_element(a), midp_enumeration_next_element(b));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(an_initialiser_makes_arrays_that_know_their_length),
        RUNTIME_TEST(arrays_start_zeroed_and_know_their_length),
        RUNTIME_TEST(arraycopy_overlaps_and_checks),
        RUNTIME_TEST(a_vector_copies_text_and_matches_it_by_value),
        RUNTIME_TEST(a_stack_pops_the_latest),
        RUNTIME_TEST(enumerations_nest_and_are_used_again),
        RUNTIME_TEST(a_hashtable_agrees_with_a_plain_array),
        RUNTIME_TEST(a_walk_outlives_the_removal_of_any_key),
        RUNTIME_TEST(the_order_of_other_keys_does_not_depend_on_their_addresses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
