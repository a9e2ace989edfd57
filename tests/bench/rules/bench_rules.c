/* What Java's rules cost: `new` beside malloc, `try` beside setjmp, a collection beside Boehm's. */
#include <gc.h>
#include <stdio.h>
#include <stdlib.h>

#include <midp/midp.h>

#include "core/collector.h"
#include "core/heap.h"
#include "core/lifecycle.h"
#include "core/scheduler.h"
#include "harness.h"

/* With its array and both headers, a node takes this much of our heap. */
enum { VALUES_PER_NODE = 8, BYTES_PER_NODE = 96 };

typedef struct Node {
    struct Node *children[2];
    int *values;
    int x, y;
} Node;
static midp_class Node_class = {.name = "Node", .size = sizeof(Node)};

static int argument_count;
static char **arguments;
static void *volatile latest;
static Node *volatile our_tree, *volatile boehms_tree;

/* Called through pointers, as a plug-in calls them, so that neither is optimised away. */
static void *(*volatile new_object)(midp_class *type) = midp_new;
static void *(*volatile allocate)(size_t size) = malloc;
static void (*volatile deallocate)(void *memory) = free;

static void run_new(void *context, long count)
{
    (void)context;
    for (long i = 0; i < count; i++)
        latest = new_object(&Node_class);
}

static void run_malloc(void *context, long count)
{
    (void)context;
    for (long i = 0; i < count; i++)
        deallocate(latest = allocate(sizeof(Node)));
}

__attribute__((noinline)) static void try_once(void)
{
    MIDP_TRY {
        latest = NULL;
    }
    MIDP_CATCH (midp_exception, e) {
        latest = e;
    }
    MIDP_END_TRY;
}

__attribute__((noinline)) static void setjmp_once(void)
{
    jmp_buf jump;
    if (setjmp(jump) == 0)
        latest = NULL;
}

static void run_each(void *context, long count)
{
    void (*const *once)(void) = context;
    for (long i = 0; i < count; i++)
        (*once)();
}

static Node *our_node(void)
{
    Node *node = MIDP_NEW(Node);
    node->values = MIDP_NEW_ARRAY(int, VALUES_PER_NODE);
    return node;
}

static Node *boehms_node(void)
{
    Node *node = GC_MALLOC(sizeof *node);
    node->values = GC_MALLOC_ATOMIC(VALUES_PER_NODE * sizeof(int));
    return node;
}

/* Each node hangs at the end of a random path, so that neighbours in memory are not related. */
static void grow_tree(Node *volatile *root, Node *(*make)(void), int mebibytes)
{
    uint64_t seed = 1;
    *root = make();
    for (int i = 1; i < (mebibytes << 20) / BYTES_PER_NODE; i++) {
        seed = seed * UINT64_C(6364136223846793005) + 1;
        Node *parent = *root;
        uint64_t path = seed;
        for (; parent->children[path >> 63]; path <<= 1)
            parent = parent->children[path >> 63];
        parent->children[path >> 63] = make();
    }
}

static void run_our_collection(void *context, long count)
{
    (void)context;
    for (long i = 0; i < count; i++)
        cb_collect();
}

static void run_boehms_collection(void *context, long count)
{
    (void)context;
    for (long i = 0; i < count; i++)
        GC_gcollect();
}

static void compare(const char *row, bench_entry ours, bench_entry peer, long min_count)
{
    if (bench_is_wanted(row, argument_count, arguments))
        bench_compare((bench_plan){row, .min_count = min_count, .whole_process = 1},
                      (bench_entry[]){ours, peer}, 2);
}

static void compare_collections(const char *row, int mebibytes)
{
    if (!bench_is_wanted(row, argument_count, arguments))
        return;
    grow_tree(&our_tree, our_node, mebibytes);
    grow_tree(&boehms_tree, boehms_node, mebibytes);
    compare(row, (bench_entry){"ours", run_our_collection, NULL},
            (bench_entry){"Boehm's collector", run_boehms_collection, NULL}, 1);
    size_t most = 0;
    for (int i = 0; i < 4000000; i++) {
        latest = our_node();
        most = cb_heap_measure().resident > most ? cb_heap_measure().resident : most;
    }
    fprintf(stderr, "%-14s %.1f MiB live, in a heap of at most %.1f MiB\n", row,
            (double)cb_heap_measure().live / (1 << 20), (double)most / (1 << 20));
}

static midp_status start_app(void *self)
{
    (void)self;
    /* This runs on a fiber, whose stack Boehm's collector could not find by itself. */
    GC_set_stackbottom(NULL, &(struct GC_stack_base){.mem_base = __builtin_frame_address(0)});
    GC_INIT();

    /* Enough for a batch to pay for several collections. */
    compare("new", (bench_entry){"ours", run_new, NULL},
            (bench_entry){"malloc and free", run_malloc, NULL}, 500000);
    static void (*once[])(void) = {try_once, setjmp_once};
    compare("try", (bench_entry){"ours", run_each, &once[0]},
            (bench_entry){"a bare setjmp", run_each, &once[1]}, 1);
    compare_collections("collect-2", 2);
    compare_collections("collect-20", 20);
    return MIDP_OK;
}

MIDP_MIDLET(int, .start_app = start_app, .java_rules = true);

int main(int argc, char **argv)
{
    argument_count = argc;
    arguments = argv;
    cb_lifecycle_launch(&midp_midlet);
    cb_scheduler_run_instant();
    return cb_scheduler_exit_code();
}
