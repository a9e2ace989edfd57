#include "core/heap.h"

#include <string.h>

#include "core/reset.h"
#include "platform/memory.h"
#include "platform/sanitizer.h"

/* Page 0 is never used, so that 0 can mean none and the heap's own address marks nothing. */
enum { FIRST_PAGE = 1, LEAST_BUDGET = 2 << 20 };

/* Left after each object under the sanitizer, so that a near miss lands in no other. */
enum { GAP_BYTES = 64 };

/* The larger ones divide a page with little left over. */
static const uint16_t cell_sizes[CB_CELL_SIZE_COUNT] = {
    32,  48,  64,  80,  96,  112, 128,  144,  160,  176,  192,  208,  224,  240,  256,  320,
    384, 448, 512, 640, 768, 896, 1024, 1168, 1360, 1632, 2048, 2720, 3264, 4096, 5456, 8192};

cb_heap_layout cb_heap;

static struct {
    void (*collect)(void);
    bool is_stressed;
    bool is_watched;   /* so every allocation takes the slow path, and runs are one cell long */
    size_t first_free; /* no page before it is free */
    cb_heap_figures figures;
} heap;

bool cb_heap_open(void (*collect)(void), bool is_stressed)
{
    cb_heap.start = cb_memory_reserve(CB_HEAP_LIMIT);
    cb_heap.pages = cb_memory_reserve(CB_PAGE_COUNT * sizeof(cb_heap_page));
    if (!cb_heap.start || !cb_heap.pages)
        return false;
    cb_heap.extent = (size_t)FIRST_PAGE * CB_PAGE_BYTES;
    for (int bin = CB_CELL_SIZE_COUNT - 1; bin >= 0; bin--) {
        memset(cb_heap.bin_of, bin, cell_sizes[bin] / CB_GRAIN + 1U);
        cb_heap.bins[0][bin].cell_bytes = cb_heap.bins[1][bin].cell_bytes = cell_sizes[bin];
    }
    heap.collect = collect;
    heap.is_stressed = is_stressed;
    heap.is_watched = is_stressed || cb_sanitizer_is_present();
    heap.first_free = FIRST_PAGE;
    heap.figures.budget = LEAST_BUDGET;
    midp_running.heap_start = (uintptr_t)cb_heap.start;
    midp_running.heap_size = CB_HEAP_LIMIT;
    return true;
}

void cb_heap_reset(void)
{
    cb_sanitizer_allow(cb_heap.start, cb_heap.extent);
    cb_memory_free(cb_heap.start, CB_HEAP_LIMIT);
    cb_memory_free(cb_heap.pages, CB_PAGE_COUNT * sizeof(cb_heap_page));
    memset(&cb_heap, 0, sizeof cb_heap);
    memset(&heap, 0, sizeof heap);
    midp_running.heap_start = midp_running.heap_size = 0;
}

static char *address_of(size_t page)
{
    return cb_heap.start + page * CB_PAGE_BYTES;
}

static size_t page_limit(void)
{
    return cb_heap.extent / CB_PAGE_BYTES;
}

static bool is_marked(const cb_heap_page *page, size_t index)
{
    return page->marks[index / 64] >> (index % 64) & 1;
}

static void clear(char *start, size_t size)
{
    cb_sanitizer_allow(start, size);
    memset(start, 0, size);
    cb_sanitizer_forbid(start, size);
}

/* The first of `count` free pages in a row, or 0. */
static size_t find_free_pages(size_t count)
{
    while (heap.first_free < CB_PAGE_COUNT && cb_heap.pages[heap.first_free].cell_bytes)
        heap.first_free++;
    for (size_t page = heap.first_free, found = 0; page < CB_PAGE_COUNT; page++) {
        found = cb_heap.pages[page].cell_bytes ? 0 : found + 1;
        if (found == count)
            return page + 1 - count;
    }
    return 0;
}

/* Takes pages of zeros for one large cell, or one page for small ones. Returns the first, or 0. */
static size_t take_pages(size_t cell_bytes, bool is_plain)
{
    const bool is_small = cell_bytes <= CB_LARGEST_SMALL_CELL;
    const size_t count = is_small ? 1 : cell_bytes / CB_PAGE_BYTES;
    const size_t first = find_free_pages(count);
    if (!first)
        return 0;
    for (size_t i = 0; i < count; i++) {
        if (cb_heap.pages[first + i].is_dirty)
            clear(address_of(first + i), CB_PAGE_BYTES);
        else
            heap.figures.resident += CB_PAGE_BYTES;
        cb_heap.pages[first + i] = (cb_heap_page){
            .cell_bytes = (uint32_t)cell_bytes,
            .reciprocal = is_small ? (uint32_t)(UINT32_MAX / cell_bytes + 1) : 0,
            .cell_count = (uint16_t)(is_small ? CB_PAGE_BYTES / cell_bytes : 1),
            .distance = (uint16_t)i,
            .handed_out = (uint16_t)(is_small ? CB_PAGE_BYTES / cell_bytes : i == 0),
            .is_plain = is_plain,
            .is_dirty = true,
        };
    }
    cb_sanitizer_forbid(address_of(first), count * CB_PAGE_BYTES);
    if (first + count > page_limit())
        cb_heap.extent = (first + count) * CB_PAGE_BYTES;
    return first;
}

/* Gives the bin the unmarked cells that come next in its page. False if there are none. */
static bool find_run(cb_bin *bin)
{
    cb_heap_page *page = &cb_heap.pages[bin->page];
    size_t first = page->handed_out;
    while (first < page->cell_count && is_marked(page, first))
        first++;
    if (first == page->cell_count)
        return false;
    size_t end = first + 1;
    while (end < page->cell_count && !is_marked(page, end) && !heap.is_watched)
        end++;
    page->handed_out = (uint16_t)end;
    bin->next = address_of(bin->page) + first * bin->cell_bytes;
    bin->end = address_of(bin->page) + end * bin->cell_bytes;
    clear(bin->next, (size_t)(bin->end - bin->next));
    return true;
}

static bool refill(cb_bin *bin, bool is_plain)
{
    for (; bin->page; bin->page = cb_heap.pages[bin->page].next)
        if (find_run(bin))
            return true;
    const size_t page = take_pages(bin->cell_bytes, is_plain);
    if (!page)
        return false;
    bin->page = (uint16_t)page;
    if (heap.is_watched)
        cb_heap.pages[page].handed_out = 1;
    bin->next = address_of(page);
    bin->end = bin->next + (size_t)cb_heap.pages[page].handed_out * bin->cell_bytes;
    return true;
}

static char *take_cell(size_t bytes, bool is_plain)
{
    if (bytes > CB_LARGEST_SMALL_CELL) {
        bytes = (bytes + CB_PAGE_BYTES - 1) / CB_PAGE_BYTES * CB_PAGE_BYTES;
        const size_t page = take_pages(bytes, is_plain);
        heap.figures.allocated += page ? bytes : 0;
        return page ? address_of(page) : NULL;
    }
    cb_bin *bin = &cb_heap.bins[is_plain][cb_heap.bin_of[(bytes + CB_GRAIN - 1) / CB_GRAIN]];
    if (!refill(bin, is_plain))
        return NULL;
    heap.figures.allocated += (size_t)(bin->end - bin->next);
    bin->next += bin->cell_bytes;
    return bin->next - bin->cell_bytes;
}

CB_UNSANITIZED void *cb_heap_allocate_slowly(midp_header header, size_t size, bool is_plain)
{
    if (size >= CB_HEAP_LIMIT || !cb_heap.extent)
        return NULL;
    const size_t bytes = size + sizeof header + (cb_sanitizer_is_present() ? GAP_BYTES : 0);
    const bool is_due = heap.is_stressed || heap.figures.allocated + bytes > heap.figures.budget;
    char *cell = is_due ? NULL : take_cell(bytes, is_plain);
    if (!cell) {
        heap.collect();
        cell = take_cell(bytes, is_plain);
    }
    if (!cell)
        return NULL;
    /* Member by member, since the sanitizer would see a memcpy. */
    midp_header *own = (midp_header *)cell;
    own->type = header.type;
    own->length = header.length;
    own->hash = header.hash;
    cb_sanitizer_allow(own + 1, size);
    return own + 1;
}

void cb_heap_clear_marks(void)
{
    for (size_t page = FIRST_PAGE; page < page_limit(); page++)
        memset(cb_heap.pages[page].marks, 0, sizeof cb_heap.pages[page].marks);
    for (int is_plain = 0; is_plain < 2; is_plain++)
        for (int size = 0; size < CB_CELL_SIZE_COUNT; size++)
            cb_heap.bins[is_plain][size] = (cb_bin){.cell_bytes = cell_sizes[size]};
}

static int count_marks(const cb_heap_page *page)
{
    int count = 0;
    for (int word = 0; word * 64 < page->cell_count; word++)
        count += __builtin_popcountll(page->marks[word]);
    return count;
}

/* Has the sanitizer report any later use of a dead object. */
static void forbid_unmarked(size_t number)
{
    const cb_heap_page *page = &cb_heap.pages[number];
    for (size_t i = 0; i < page->cell_count; i++)
        if (!is_marked(page, i))
            cb_sanitizer_forbid(address_of(number) + i * page->cell_bytes, page->cell_bytes);
}

static void sweep_page(size_t number)
{
    cb_heap_page *page = &cb_heap.pages[number];
    const int live = count_marks(page - page->distance);
    page->handed_out = 0;
    if (page->distance == 0) {
        heap.figures.live += (size_t)live * page->cell_bytes;
        if (heap.is_watched)
            forbid_unmarked(number);
    }
    if (live == 0) {
        page->cell_bytes = page->cell_count = 0;
    } else if (live < page->cell_count) {
        cb_bin *bin = &cb_heap.bins[page->is_plain][cb_heap.bin_of[page->cell_bytes / CB_GRAIN]];
        page->next = bin->page;
        bin->page = (uint16_t)number;
    }
}

static bool is_free_but_resident(size_t page)
{
    return !cb_heap.pages[page].cell_bytes && cb_heap.pages[page].is_dirty;
}

/* Keeps the free pages that the next budget may need, and gives the rest back to the system. */
static void trim(void)
{
    const size_t most = heap.figures.live + heap.figures.budget + LEAST_BUDGET / 2;
    for (size_t end = page_limit(), first; end > FIRST_PAGE; end = first - 1) {
        first = end;
        while (heap.figures.resident > most && is_free_but_resident(first - 1)) {
            cb_heap.pages[--first].is_dirty = false;
            heap.figures.resident -= CB_PAGE_BYTES;
        }
        if (first < end) {
            cb_sanitizer_allow(address_of(first), (end - first) * CB_PAGE_BYTES);
            cb_memory_discard(address_of(first), (end - first) * CB_PAGE_BYTES);
            cb_sanitizer_forbid(address_of(first), (end - first) * CB_PAGE_BYTES);
        }
    }
}

void cb_heap_sweep(void)
{
    heap.figures.live = heap.figures.allocated = 0;
    /* Backwards, so that a bin fills its lowest pages first and the highest can empty. */
    for (size_t page = page_limit() - 1; page >= FIRST_PAGE; page--)
        if (cb_heap.pages[page].cell_bytes)
            sweep_page(page);
    heap.first_free = FIRST_PAGE;
    heap.figures.collections++;
    /* A budget that grows with what is live keeps the cost of marking constant for each byte. */
    const size_t share = heap.figures.live / 4 * 3;
    heap.figures.budget = share > LEAST_BUDGET ? share : LEAST_BUDGET;
    trim();
}

bool cb_heap_is_marked(const void *object)
{
    const size_t offset = (size_t)((const char *)object - cb_heap.start) - CB_GRAIN;
    const cb_heap_page *page = &cb_heap.pages[offset / CB_PAGE_BYTES];
    return is_marked(page, cb_page_index(page, offset));
}

void cb_heap_visit(void (*visit)(const void *object, size_t cell_bytes, void *context),
                   void *context)
{
    for (size_t number = FIRST_PAGE; number < page_limit(); number++) {
        const cb_heap_page *page = &cb_heap.pages[number];
        for (size_t i = 0; i < page->cell_count; i++) {
            const char *object = address_of(number) + i * page->cell_bytes + CB_GRAIN;
            if ((i < page->handed_out || is_marked(page, i)) && cb_header_of(object).type)
                visit(object, page->cell_bytes, context);
        }
    }
}

cb_heap_figures cb_heap_measure(void)
{
    return heap.figures;
}
