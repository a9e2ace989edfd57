/* Each buffer is an allocation of its exact size, so that ASan sees a step outside it. */
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "formats/paths.h"
#include "monkey.h"

enum { MOST_BUFFERS = 1 << 16, LARGEST_SAMPLE = 4096 };

/* Streams read in place and a wait may never return, so all are kept to the end of the run. */
static void *buffers[MOST_BUFFERS];
static int buffer_count;

static void *keep(void *buffer)
{
    if (!buffer || buffer_count == MOST_BUFFERS)
        abort();
    return buffers[buffer_count++] = buffer;
}

void free_buffers(void)
{
    while (buffer_count > 0)
        free(buffers[--buffer_count]);
}

void *pick_room(size_t size)
{
    /* NOLINTNEXTLINE(clang-analyzer-optin.portability.UnixAPI): no room at all is a case to try. */
    return pick_null() ? NULL : keep(calloc(size, 1));
}

midp_mover *pick_mover(void)
{
    const midp_box box = pick_box();
    const midp_box speed = pick_box();
    midp_mover *mover = pick_room(sizeof *mover);
    if (mover)
        *mover = (midp_mover){box.x, box.y, speed.x, speed.y, box.width, box.height};
    return mover;
}

/* NULL, or else as many zeroed elements as `*count` says; none if that is negative. */
static void *pick_zeros(int *count, size_t size, int most)
{
    *count = pick_bool() ? most : pick_below(most + 1) >> pick_below(8);
    if (pick_null())
        *count = pick_bool() ? -1 : INT_MIN;
    return pick_room(*count > 0 ? (size_t)*count * size : 0);
}

void *pick_elements(int *count, size_t size)
{
    uint8_t *bytes = pick_zeros(count, size, 300);
    for (int i = 0; bytes && i < *count; i++)
        memset(bytes + (size_t)i * size, pick_below(256), size);
    return bytes;
}

/* Noise, or one of the fuzzers' pictures and sounds. */
void *pick_bytes(int *count)
{
    static glob_t samples;
    if (samples.gl_pathc == 0 && glob(SEEDS_DIR "/{png,sound}/*", GLOB_BRACE, NULL, &samples) != 0)
        abort();
    if (pick_wild() || pick_below(4) == 0)
        return pick_elements(count, 1);
    cb_problem problem;
    size_t size;
    const char *path = samples.gl_pathv[pick_below((int)samples.gl_pathc)];
    const uint8_t *file = keep(cb_read_file(path, LARGEST_SAMPLE, &size, &problem));
    *count = (int)size;
    return memcpy(keep(malloc(size)), file, size);
}

bool *pick_flags(int *count)
{
    bool *flags = pick_zeros(count, sizeof *flags, 20);
    for (int i = 0; flags && i < *count; i++)
        flags[i] = pick_bool();
    return flags;
}

int *pick_ints(int *count)
{
    int *ints = pick_zeros(count, sizeof *ints, 300);
    for (int i = 0; ints && i < *count; i++)
        ints[i] = pick_int();
    return ints;
}

/* Of an array's dimensions. They are few and short, since they multiply. */
int *pick_lengths(int *count)
{
    int *lengths = pick_zeros(count, sizeof *lengths, 5);
    for (int i = 0; lengths && i < *count; i++)
        lengths[i] = pick_null() ? -1 : pick_below(4);
    return lengths;
}

const char **pick_texts(int *count)
{
    const char **texts = pick_zeros(count, sizeof *texts, 4);
    for (int i = 0; texts && i < *count; i++)
        texts[i] = pick_text();
    return texts;
}

void *pick_objects(int *count, int kind)
{
    void **objects = pick_zeros(count, sizeof *objects, 4);
    for (int i = 0; objects && i < *count; i++)
        objects[i] = pick_object(kind);
    return objects;
}
