#include "formats/gif_writer.h"

#include "config.h"

#if HAVE_GIF && !IS_EXPORT

#include <errno.h>
#include <gif_lib.h>
#include <stdlib.h>

#include "formats/changes.h"
#include "formats/gif_file.h"
#include "formats/palette.h"
#include "raster/colour.h"

/* GIF counts time in ticks of 10 ms. */
enum { MS_PER_TICK = 10, SHORTEST_DELAY = 2, LONGEST_DELAY = 65535 };

struct cb_gif_writer {
    char *path;
    cb_gif_file file;
    GifFileType *gif;

    /* A picture is `pending`, and the file's draft, until the next one decides its delay. */
    cb_surface written, pending, arriving;
    uint8_t *indices;
    bool is_approximate; /* some of what a viewer shows before the draft differs from `written` */
    bool is_draft_approximate; /* and after it */
    cb_rect draft_box;
    int64_t start_time;
    int64_t ticks_written;
};

static void check(cb_gif_writer *writer, bool has_worked)
{
    if (!has_worked && !writer->file.error)
        writer->file.error = errno ? errno : EIO;
}

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int count)
{
    cb_gif_file_append(gif->UserData, bytes, (size_t)count);
    return count;
}

cb_gif_writer *cb_gif_writer_open(const char *path, cb_problem *problem)
{
    cb_gif_writer *writer = calloc(1, sizeof *writer);
    const bool is_open =
        writer && (writer->path = strdup(path)) && cb_gif_file_open(&writer->file, path);
    if (is_open && (writer->gif = EGifOpen(&writer->file, write_bytes, NULL)))
        return writer;
    cb_refuse(problem, "%s: %s", path, strerror(errno));
    if (is_open)
        cb_gif_file_close(&writer->file);
    if (writer)
        free(writer->path);
    free(writer);
    return NULL;
}

static void begin(cb_gif_writer *writer, int width, int height)
{
    const size_t area = (size_t)width * (size_t)height;
    cb_surface *surfaces[] = {&writer->written, &writer->pending, &writer->arriving};
    for (int i = 0; i < CB_COUNT(surfaces); i++) {
        /* Transparent, and so unlike any picture. */
        *surfaces[i] = (cb_surface){calloc(area, sizeof(uint32_t)), width, height, width};
        check(writer, surfaces[i]->pixels);
    }
    writer->indices = malloc(area);
    check(writer, writer->indices);

    static const uint8_t loop_for_ever[] = {1, 0, 0};
    GifFileType *gif = writer->gif;
    EGifSetGifVersion(gif, true);
    check(writer, EGifPutScreenDesc(gif, width, height, 8, 0, NULL) &&
                      EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) &&
                      EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0") &&
                      EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever) &&
                      EGifPutExtensionTrailer(gif));
    cb_gif_file_keep_header(&writer->file);
}

/* Chooses the part of the pending picture to store, and fills the palette and indices for it. */
static cb_rect index_changes(cb_gif_writer *writer, cb_palette *palette, bool *is_whole)
{
    *is_whole =
        writer->is_approximate && cb_palette_exact(palette, &writer->pending, writer->indices);
    writer->is_draft_approximate = writer->is_approximate && !*is_whole;
    if (*is_whole)
        return cb_surface_rect(&writer->pending);
    cb_rect box = cb_changed_part(&writer->written, &writer->pending);
    if (cb_rect_is_empty(box))
        box = (cb_rect){0, 0, 1, 1};
    const cb_surface part = {cb_pixel_at(&writer->pending, box.left, box.top), box.right - box.left,
                             box.bottom - box.top, writer->pending.stride};
    if (!cb_palette_exact(palette, &part, writer->indices)) {
        check(writer, cb_palette_approximate(palette, &part, writer->indices));
        writer->is_draft_approximate = true;
    }
    return box;
}

/* Pixels that stay as they were compress best as one transparent colour. */
static void hide_unchanged(cb_gif_writer *writer, cb_rect box, int transparent)
{
    uint8_t *index = writer->indices;
    for (int y = box.top; y < box.bottom; y++)
        for (int x = box.left; x < box.right; x++, index++)
            if (*cb_pixel_at(&writer->written, x, y) == *cb_pixel_at(&writer->pending, x, y))
                *index = (uint8_t)transparent;
}

static void draft_frame(cb_gif_writer *writer)
{
    cb_palette palette;
    bool is_whole;
    const cb_rect box = index_changes(writer, &palette, &is_whole);
    if (writer->file.error)
        return;
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, SHORTEST_DELAY, NO_TRANSPARENT_COLOR};
    const bool has_transparency =
        !is_whole && writer->ticks_written > 0 && palette.count < CB_PALETTE_SIZE;
    if (has_transparency) {
        control.TransparentColor = palette.count;
        hide_unchanged(writer, box, palette.count);
    }

    GifColorType colours[CB_PALETTE_SIZE] = {{0}};
    for (int i = 0; i < palette.count; i++) {
        const uint32_t rgb = palette.colours[i];
        colours[i] = (GifColorType){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb};
    }
    const int bits = GifBitSize(palette.count + has_transparency);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    GifByteType extension[4];
    const int extension_size = (int)EGifGCBToExtension(&control, extension);
    const int width = box.right - box.left, height = box.bottom - box.top;
    cb_gif_file_start_draft(&writer->file);
    check(writer,
          EGifPutExtension(writer->gif, GRAPHICS_EXT_FUNC_CODE, extension_size, extension) &&
              EGifPutImageDesc(writer->gif, box.left, box.top, width, height, false, &map) &&
              EGifPutLine(writer->gif, writer->indices, width * height));
    cb_gif_file_show_draft(&writer->file);
    writer->draft_box = box;
}

static void keep_frame(cb_gif_writer *writer, int delay)
{
    cb_gif_file_set_delay(&writer->file, delay);
    cb_gif_file_keep_draft(&writer->file);
    cb_copy_rect(&writer->written, &writer->pending, writer->draft_box);
    writer->is_approximate = writer->is_draft_approximate;
    writer->ticks_written += delay;
}

/* Counted from the start, so that rounding never adds up. */
static int64_t ticks_owed(const cb_gif_writer *writer, int64_t time)
{
    return (time - writer->start_time + MS_PER_TICK / 2) / MS_PER_TICK - writer->ticks_written;
}

/* Returns the draft's delay. A rest that is too long for one frame takes several. */
static int hold_until(cb_gif_writer *writer, int64_t time)
{
    while (ticks_owed(writer, time) > LONGEST_DELAY && !writer->file.error) {
        keep_frame(writer, LONGEST_DELAY - SHORTEST_DELAY);
        draft_frame(writer);
    }
    const int delay = cb_clamp(ticks_owed(writer, time), SHORTEST_DELAY, LONGEST_DELAY);
    cb_gif_file_set_delay(&writer->file, delay);
    return delay;
}

void cb_gif_writer_hold(cb_gif_writer *writer, int64_t game_time)
{
    if (writer->pending.width > 0)
        hold_until(writer, game_time);
}

static void centre(const cb_surface *target, const cb_surface *picture)
{
    const int left = (target->width - picture->width) / 2;
    const int top = (target->height - picture->height) / 2;
    for (int y = 0; y < target->height; y++) {
        for (int x = 0; x < target->width; x++) {
            const bool is_inside =
                x >= left && x - left < picture->width && y >= top && y - top < picture->height;
            *cb_pixel_at(target, x, y) =
                CB_ALPHA_MASK | (is_inside ? *cb_pixel_at(picture, x - left, y - top) : 0);
        }
    }
}

void cb_gif_writer_add(cb_gif_writer *writer, const cb_surface *picture, int64_t game_time)
{
    const bool is_first = writer->pending.width == 0;
    if (is_first) {
        writer->start_time = game_time;
        begin(writer, picture->width, picture->height);
    }
    if (writer->file.error)
        return;
    const int delay = is_first ? 0 : hold_until(writer, game_time);
    centre(&writer->arriving, picture);
    if (cb_rect_is_empty(cb_changed_part(&writer->pending, &writer->arriving)))
        return;
    if (ticks_owed(writer, game_time) >= SHORTEST_DELAY)
        keep_frame(writer, delay);
    const cb_surface spare = writer->pending;
    writer->pending = writer->arriving;
    writer->arriving = spare;
    draft_frame(writer);
}

bool cb_gif_writer_close(cb_gif_writer *writer, int64_t end_time, cb_problem *problem)
{
    uint32_t black = 0;
    if (writer->pending.width == 0)
        cb_gif_writer_add(writer, &(cb_surface){&black, 1, 1, 1}, end_time);
    hold_until(writer, end_time);
    cb_gif_file_keep_draft(&writer->file);
    check(writer, EGifCloseFile(writer->gif, NULL)); /* its end mark goes no further than a draft */
    const int error = cb_gif_file_close(&writer->file);
    const bool is_whole = !error || cb_refuse(problem, "%s: %s", writer->path, strerror(error));
    free(writer->written.pixels);
    free(writer->pending.pixels);
    free(writer->arriving.pixels);
    free(writer->indices);
    free(writer->path);
    free(writer);
    return is_whole;
}

#else

cb_gif_writer *cb_gif_writer_open(const char *path, cb_problem *problem)
{
    cb_refuse(problem, "%s: this candybar was built without giflib", path);
    return NULL;
}

void cb_gif_writer_add(cb_gif_writer *writer, const cb_surface *picture, int64_t game_time)
{
    (void)writer;
    (void)picture;
    (void)game_time;
}

void cb_gif_writer_hold(cb_gif_writer *writer, int64_t game_time)
{
    (void)writer;
    (void)game_time;
}

bool cb_gif_writer_close(cb_gif_writer *writer, int64_t end_time, cb_problem *problem)
{
    (void)writer;
    (void)end_time;
    return cb_refuse(problem, "this candybar was built without giflib");
}

#endif
