#include "core/collector.h"

#include <stdlib.h>
#include <string.h>

#include "core/address_map.h"
#include "core/object.h"
#include "core/reset.h"
#include "core/scheduler.h"
#include "core/text.h"
#include "platform/sanitizer.h"

enum {
    FIRST_PENDING_COUNT = 4096,
    QUEUE_LENGTH = 32,
    STRETCH_WORDS = 128,
    WIPED_STACK_BYTES = 4096
};

typedef struct {
    const uintptr_t *start, *end;
} span;

static struct {
    cb_address_map roots; /* from the start of each to its end */
    span *pending;        /* cells that are marked, but yet to be looked into */
    size_t pending_room;
} collector;

void cb_collector_reset(void)
{
    cb_address_map_clear(&collector.roots, NULL);
    free(collector.pending);
    memset(&collector, 0, sizeof collector);
}

bool cb_root_add(const void *memory, size_t size)
{
    if (!cb_heap.extent)
        return true;
    cb_address_slot *slot = cb_address_map_find(&collector.roots, memory);
    if (!slot)
        slot = cb_address_map_add(&collector.roots, NULL, memory);
    if (slot)
        slot->object = (char *)memory + size;
    return slot != NULL;
}

void midp_root_remove(const void *memory)
{
    cb_address_slot *slot = cb_address_map_find(&collector.roots, memory);
    if (slot)
        cb_address_map_remove(&collector.roots, slot);
}

void *cb_root_alloc(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory || cb_root_add(memory, size))
        return memory;
    free(memory);
    return NULL;
}

void cb_root_free(void *memory)
{
    midp_root_remove(memory);
    free(memory);
}

midp_status midp_root_add(const void *memory, size_t size)
{
    if (!CB_NOT_NULL(memory))
        return midp_last_error();
    return cb_root_add(memory, size) ? MIDP_OK
                                     : CB_FAIL(MIDP_OUT_OF_MEMORY_ERROR, "no room for a root");
}

static void add_statics(const void *start, const void *end)
{
    if (!cb_root_add(start, (size_t)((const char *)end - (const char *)start))) {
        cb_log_failure("out of memory");
        cb_scheduler_finish(CB_EXIT_MIDLET_FAILED);
    }
}

void cb_collector_add_statics(const void *address)
{
    cb_memory_visit_statics(address, add_statics);
}

/* Failure ends the process: a collection that skipped a cell would free what is in use. */
static void make_more_room(void)
{
    collector.pending_room =
        collector.pending_room ? 2 * collector.pending_room : FIRST_PENDING_COUNT;
    span *grown = realloc(collector.pending, collector.pending_room * sizeof *grown);
    if (!grown) {
        cb_log_failure("out of memory while collecting");
        abort();
    }
    collector.pending = grown;
}

/*
 * Marks the cells that the words of `words` point into, and adds them to the `count` that are
 * pending. Each word counts for the byte before the one that it points at, so that a pointer to the
 * very end of an array still belongs to that array.
 */
CB_UNSANITIZED static inline size_t mark_words(span words, size_t count)
{
    const char *const heap = cb_heap.start;
    const size_t extent = cb_heap.extent;
    cb_heap_page *const pages = cb_heap.pages;
    for (const uintptr_t *word = words.end; word > words.start;) {
        size_t offset = *--word - (uintptr_t)heap - 1;
        if (offset >= extent)
            continue;
        cb_heap_page *page = &pages[offset / CB_PAGE_BYTES];
        const uint32_t index = cb_page_index(page, offset);
        if (index >= page->cell_count)
            continue;
        if (page->distance > 0) {
            offset -= (size_t)page->distance * CB_PAGE_BYTES;
            page -= page->distance;
        }
        const uint64_t bit = UINT64_C(1) << (index % 64);
        if (page->marks[index / 64] & bit)
            continue;
        page->marks[index / 64] |= bit;
        if (page->is_plain)
            continue;
        const char *cell =
            heap + offset / CB_PAGE_BYTES * CB_PAGE_BYTES + (size_t)index * page->cell_bytes;
        if (count == collector.pending_room)
            make_more_room();
        collector.pending[count++] = (span){(const uintptr_t *)(cell + CB_GRAIN),
                                            (const uintptr_t *)(cell + page->cell_bytes)};
    }
    return count;
}

/* Marks all that can be reached. A cell waits in a short queue while the processor fetches it. */
CB_UNSANITIZED static void mark_from(span roots)
{
    span queue[QUEUE_LENGTH];
    queue[0] = roots;
    for (size_t count = 0, taken = 0, given = 1; taken < given;) {
        count = mark_words(queue[taken++ % QUEUE_LENGTH], count);
        while (count > 0 && given - taken < QUEUE_LENGTH) {
            const span next = queue[given++ % QUEUE_LENGTH] = collector.pending[--count];
            __builtin_prefetch(next.start);
            __builtin_prefetch(next.end - 1);
        }
    }
}

/* Most of a program's statics are buffers that it has never used. */
CB_UNSANITIZED static bool is_blank(const uintptr_t *words)
{
    uintptr_t bits = 0;
    for (int i = 0; i < STRETCH_WORDS; i++)
        bits |= words[i];
    return bits == 0;
}

/* Marks from the whole, aligned words that lie between two addresses. */
static void mark_range(const void *start, const void *end)
{
    const uintptr_t *first =
        (const void *)((const char *)start + -(uintptr_t)start % sizeof *first);
    const uintptr_t *last = (const void *)((const char *)end - (uintptr_t)end % sizeof *last);
    for (; last - first > STRETCH_WORDS; first += STRETCH_WORDS)
        if (!is_blank(first))
            mark_from((span){first, first + STRETCH_WORDS});
    mark_from((span){first, last});
}

/* Optimised code may keep only the address of an object's header, so that counts as well. */
CB_UNSANITIZED static void mark_stack(const void *start, const void *end)
{
    for (const uintptr_t *word = start; word + 1 <= (const uintptr_t *)end; word++) {
        const uintptr_t both[] = {*word, *word + 1};
        if (*word - (uintptr_t)cb_heap.start <= cb_heap.extent)
            mark_from((span){both, both + 2});
    }
}

static void collect_now(void)
{
    cb_heap_clear_marks();
    cb_scheduler_visit_stacks(mark_stack);
    for (size_t i = 0; i < collector.roots.capacity; i++)
        if (collector.roots.slots[i].key)
            mark_range(collector.roots.slots[i].key, collector.roots.slots[i].object);
    /* A timer or a new thread may be held by its alarm alone, and some links are from malloc. */
    for (const cb_alarm *alarm = cb_agenda_first(); alarm; alarm = alarm->next)
        mark_range(alarm, alarm + 1);
    cb_objects_visit_memory(mark_range);
    cb_text_forget_unmarked();
    cb_heap_sweep();
}

/* What earlier calls left on the stack would be found in the gaps of the frames that come next. */
CB_UNSANITIZED __attribute__((noinline)) static void wipe_stack(void)
{
    volatile uintptr_t words[WIPED_STACK_BYTES / sizeof(uintptr_t)];
    for (int i = 0; i < CB_COUNT(words); i++)
        words[i] = 0;
}

void cb_collect(void)
{
    wipe_stack();
    /* Only a parked fiber has all its variables in memory, in WebAssembly above all. */
    cb_scheduler_call_on_host(collect_now);
}
