/*
 * The heap of a midlet with Java's rules. It is one range of memory, cut into pages. A page holds
 * cells of one size, and a large cell takes several pages. A cell is a midp_header and then the
 * object. Nothing moves, and nothing is freed: the cells that a collection leaves unmarked are the
 * ones that are handed out next.
 */
#ifndef CB_CORE_HEAP_H
#define CB_CORE_HEAP_H

#include <midp/object.h>

#define CB_HEAP_LIMIT ((size_t)256 << 20)

enum {
    CB_PAGE_BYTES = 16 * 1024,
    CB_PAGE_COUNT = CB_HEAP_LIMIT / CB_PAGE_BYTES,
    CB_GRAIN = sizeof(midp_header), /* every cell's size is a multiple of it */
    CB_LARGEST_SMALL_CELL = CB_PAGE_BYTES / 2,
    CB_CELL_SIZE_COUNT = 32,
    CB_BLOCK_HASH = -1 /* in the header of a cell that is part of an object, and not itself one */
};

typedef struct {
    uint32_t cell_bytes; /* 0 in a free page */
    uint32_t reciprocal; /* 2^32 / cell_bytes, to divide by multiplying; 0 in a large cell */
    uint16_t cell_count;
    uint16_t distance;   /* back to the page on which a large cell starts */
    uint16_t next;       /* the same bin's next page with free cells, or 0 */
    uint16_t handed_out; /* its cells before this one have been offered since the last collection */
    bool is_plain;       /* its cells hold no pointers */
    bool is_dirty;       /* it may not be all zeros */
    uint64_t marks[CB_PAGE_BYTES / CB_GRAIN / 64];
} cb_heap_page;

/* Where cells of one size come from: a run of free ones, which are zeros. */
typedef struct {
    char *next, *end;
    uint32_t cell_bytes;
    uint16_t page; /* where to look for the next run */
} cb_bin;

typedef struct {
    char *start;
    size_t extent; /* no page beyond this was ever used; 0 while there is no heap */
    cb_heap_page *pages;
    cb_bin bins[2][CB_CELL_SIZE_COUNT]; /* by is_plain, then by size */
    uint8_t bin_of[CB_LARGEST_SMALL_CELL / CB_GRAIN + 1];
} cb_heap_layout;

extern __attribute__((visibility("hidden"))) cb_heap_layout cb_heap;

/*
 * False if there is no memory. `collect` is called when a collection is due, and before every
 * allocation if `is_stressed`.
 */
bool cb_heap_open(void (*collect)(void), bool is_stressed);

static inline bool cb_heap_contains(const void *pointer)
{
    return (uintptr_t)pointer - (uintptr_t)cb_heap.start < cb_heap.extent;
}

/* The two halves of cb_heap_allocate. The first gives NULL when its bin is empty. */
static inline void *cb_heap_allocate_quickly(midp_header header, size_t size, bool is_plain)
{
    if (size > CB_LARGEST_SMALL_CELL - CB_GRAIN)
        return NULL;
    cb_bin *bin = &cb_heap.bins[is_plain][cb_heap.bin_of[(size + CB_GRAIN - 1) / CB_GRAIN + 1]];
    if (bin->next == bin->end)
        return NULL;
    midp_header *cell = (midp_header *)bin->next;
    bin->next += bin->cell_bytes;
    *cell = header;
    return cell + 1;
}

void *cb_heap_allocate_slowly(midp_header header, size_t size, bool is_plain);

/* `size` zeros behind that header. NULL, with no error set, if even a collection finds no room. */
static inline void *cb_heap_allocate(midp_header header, size_t size, bool is_plain)
{
    void *object = cb_heap_allocate_quickly(header, size, is_plain);
    return object ? object : cb_heap_allocate_slowly(header, size, is_plain);
}

/* The header of what cb_heap_allocate gave. */
MIDP_READS_HEADER static inline midp_header cb_header_of(const void *object)
{
    const midp_header *header = midp_inline_header(object);
    return (midp_header){.type = header->type, .length = header->length, .hash = header->hash};
}

/* Which cell of its page an offset into the heap falls in. */
static inline uint32_t cb_page_index(const cb_heap_page *page, size_t offset)
{
    return (uint32_t)(offset % CB_PAGE_BYTES * (uint64_t)page->reciprocal >> 32);
}

/* The class of the object that starts at `pointer`, which may be anything; otherwise NULL. */
static inline midp_class *cb_heap_class_at(const void *pointer)
{
    const size_t offset = (uintptr_t)pointer - (uintptr_t)cb_heap.start - CB_GRAIN;
    if (offset >= cb_heap.extent)
        return NULL;
    const cb_heap_page *page = &cb_heap.pages[offset / CB_PAGE_BYTES];
    const uint32_t index = cb_page_index(page, offset);
    if (index >= page->cell_count || page->distance > 0 ||
        (size_t)index * page->cell_bytes != offset % CB_PAGE_BYTES)
        return NULL;
    const midp_header header = cb_header_of(pointer);
    return header.hash == CB_BLOCK_HASH ? NULL : header.type;
}

/* Quicker, for one known class. It trusts that `pointer` is not inside some other object. */
static inline bool cb_heap_has_class(const void *pointer, const midp_class *type)
{
    const size_t offset = (uintptr_t)pointer - (uintptr_t)cb_heap.start - CB_GRAIN;
    return MIDP_USUALLY(offset < cb_heap.extent) && MIDP_USUALLY(offset % CB_GRAIN == 0) &&
           MIDP_USUALLY(midp_inline_class(pointer) == type);
}

/* The two ends of a collection, between which the collector sets marks. */
void cb_heap_clear_marks(void);
void cb_heap_sweep(void);

/* True if the latest collection reached that object. */
bool cb_heap_is_marked(const void *object);

/* Visits the cells that the latest collection reached, and those that were allocated since. */
void cb_heap_visit(void (*visit)(const void *object, size_t cell_bytes, void *context),
                   void *context);

typedef struct {
    int64_t collections;
    size_t live;      /* bytes that the latest collection reached */
    size_t allocated; /* since then */
    size_t budget;    /* the next collection comes when `allocated` passes this */
    size_t resident;  /* what the heap takes from the system */
} cb_heap_figures;

/* All zeros if there is no heap. */
cb_heap_figures cb_heap_measure(void);

#endif
