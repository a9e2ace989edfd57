#include "support.h"

#include "core/address_set.h"
#include "core/object.h"
#include "core/reset.h"

typedef struct node {
    cb_object object;
    struct node *held;
} node;

static int finalized;

static void finalize_node(void *object)
{
    finalized++;
    cb_drop(((node *)object)->held);
}

static const cb_class node_class = {.name = "Node", .finalize = finalize_node};
static const cb_class leaf_class = {.name = "Leaf", .base = &node_class};

static node *new_node(node *held)
{
    node *created = cb_object_new(&node_class, sizeof *created);
    created->held = cb_hold(held);
    return created;
}

static void a_released_object_lives_while_another_holds_it(void **state)
{
    (void)state;
    finalized = 0;
    node *inner = new_node(NULL);
    node *outer = new_node(inner);
    midp_release(inner);
    assert_int_equal(finalized, 0);
    assert_true(CB_CHECK(inner, node_class));
    midp_release(outer);
    assert_int_equal(finalized, 2);
    assert_int_equal(cb_heap_used(), 0);
}

static void a_cycle_is_freed_at_the_end(void **state)
{
    (void)state;
    finalized = 0;
    node *first = new_node(NULL);
    first->held = cb_hold(new_node(first));
    cb_objects_reset();
    assert_int_equal(finalized, 2);
    assert_int_equal(cb_heap_used(), 0);
}

static void misuse_is_named(void **state)
{
    (void)state;
    node *gone = new_node(NULL);
    midp_release(gone);
    assert_refused(CB_CHECK(gone, node_class), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_error_says("this Node was released");
    assert_refused(midp_release(gone), MIDP_ILLEGAL_STATE_EXCEPTION);
    assert_refused(CB_CHECK(NULL, node_class), MIDP_NULL_POINTER_EXCEPTION);
    assert_refused(CB_CHECK(new_node(NULL), leaf_class), MIDP_CLASS_CAST_EXCEPTION);
    assert_true(CB_CHECK(cb_object_new(&leaf_class, sizeof(node)), node_class));
    assert_refused(midp_release(cb_object_new_held(&node_class, sizeof(node))),
                   MIDP_ILLEGAL_STATE_EXCEPTION);
}

static void blocks_grow_zeroed_and_go_with_their_owner(void **state)
{
    (void)state;
    node *owner = new_node(NULL);
    int capacity = 0;
    int *numbers = cb_reserve(owner, NULL, &capacity, 3, sizeof *numbers);
    numbers[2] = 7;
    numbers = cb_reserve(owner, numbers, &capacity, 100, sizeof *numbers);
    assert_true(capacity >= 100);
    assert_int_equal(numbers[2], 7);
    assert_int_equal(numbers[99], 0);
    midp_release(owner);
    assert_int_equal(cb_heap_used(), 0);
}

static void a_set_of_addresses_agrees_with_a_plain_table(void **state)
{
    (void)state;
    enum { COUNT = 1000 };
    static max_align_t places[COUNT];
    bool is_in[COUNT] = {0};
    cb_address_set set = {0};
    uint64_t seed = 1;
    for (int round = 0; round < 20000; round++) {
        const int at = test_random_between(&seed, 0, COUNT - 1);
        assert_int_equal(cb_address_set_has(&set, &places[at]), is_in[at]);
        assert_false(cb_address_set_has(&set, (char *)&places[at] + 1));
        if (is_in[at])
            cb_address_set_remove(&set, &places[at]);
        else
            assert_true(cb_address_set_add(&set, &places[at]));
        is_in[at] = !is_in[at];
    }
    cb_address_set_clear(&set);
}

static void the_heap_has_a_limit(void **state)
{
    (void)state;
    node *owner = new_node(NULL);
    char *block = cb_alloc(owner, 1, 1);
    const size_t used = cb_heap_used();
    assert_refused(cb_alloc(owner, CB_HEAP_LIMIT, 1), MIDP_OUT_OF_MEMORY_ERROR);
    assert_refused(cb_resize(owner, block, SIZE_MAX / 2, 4), MIDP_OUT_OF_MEMORY_ERROR);
    assert_int_equal(cb_heap_used(), used);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUNTIME_TEST(a_released_object_lives_while_another_holds_it),
        RUNTIME_TEST(a_cycle_is_freed_at_the_end),
        RUNTIME_TEST(misuse_is_named),
        RUNTIME_TEST(blocks_grow_zeroed_and_go_with_their_owner),
        RUNTIME_TEST(a_set_of_addresses_agrees_with_a_plain_table),
        RUNTIME_TEST(the_heap_has_a_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
