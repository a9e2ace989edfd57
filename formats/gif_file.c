#include "formats/gif_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/paths.h"

#define END_MARK ";"
enum { DELAY_AT = 4 }; /* in a frame's control block */

static void check(cb_gif_file *file, bool has_worked)
{
    if (!has_worked && !file->error)
        file->error = errno;
}

static void put(cb_gif_file *file, int64_t offset, const void *bytes, size_t size)
{
    if (!file->error)
        check(file, cb_write_at(file->descriptor, offset, bytes, size));
}

static void set_size(cb_gif_file *file, int64_t size)
{
    if (size < file->size && !file->error)
        check(file, ftruncate(file->descriptor, size) == 0);
    file->size = size;
}

bool cb_gif_file_open(cb_gif_file *file, const char *path)
{
    static const char black_pixel[] = "GIF89a\1\0\1\0\x80\0\0" /* the screen */
                                      "\0\0\0\0\0\0"           /* its two colours */
                                      ",\0\0\0\0\1\0\1\0\0"    /* the frame */
                                      "\2\2\x44\1\0" END_MARK;
    *file = (cb_gif_file){.size = sizeof black_pixel - 1};
    file->descriptor = cb_open_output(path, &file->is_ordinary);
    if (file->is_ordinary)
        put(file, 0, black_pixel, sizeof black_pixel - 1);
    return file->descriptor >= 0;
}

void cb_gif_file_append(cb_gif_file *file, const void *bytes, size_t size)
{
    /* An end mark follows in memory too, so that one write takes both. */
    const size_t needed = file->draft_size + size + 1;
    if (needed > file->draft_capacity) {
        uint8_t *grown = realloc(file->draft, 2 * needed);
        check(file, grown);
        if (!grown)
            return;
        file->draft = grown;
        file->draft_capacity = 2 * needed;
    }
    memcpy(file->draft + file->draft_size, bytes, size);
    file->draft_size += size;
    file->draft[file->draft_size] = *END_MARK;
}

void cb_gif_file_keep_header(cb_gif_file *file)
{
    if (file->is_ordinary) {
        put(file, 0, file->draft, file->draft_size + 1);
        set_size(file, (int64_t)file->draft_size + 1);
    }
    cb_gif_file_keep_draft(file);
}

void cb_gif_file_start_draft(cb_gif_file *file)
{
    file->draft_size = 0;
}

/* The frame is written behind an end mark, which its first byte then replaces in one stroke. */
void cb_gif_file_show_draft(cb_gif_file *file)
{
    if (!file->is_ordinary || file->error)
        return;
    if (file->size > file->kept_size + 1)
        put(file, file->kept_size, END_MARK, 1);
    put(file, file->kept_size + 1, file->draft + 1, file->draft_size);
    set_size(file, file->kept_size + (int64_t)file->draft_size + 1);
    put(file, file->kept_size, file->draft, 1);
}

void cb_gif_file_set_delay(cb_gif_file *file, int delay)
{
    const uint8_t bytes[] = {(uint8_t)delay, (uint8_t)(delay >> 8)};
    if (file->error || memcmp(file->draft + DELAY_AT, bytes, sizeof bytes) == 0)
        return;
    memcpy(file->draft + DELAY_AT, bytes, sizeof bytes);
    if (file->is_ordinary)
        put(file, file->kept_size + DELAY_AT, bytes, sizeof bytes);
}

void cb_gif_file_keep_draft(cb_gif_file *file)
{
    if (!file->is_ordinary)
        put(file, CB_AT_END, file->draft, file->draft_size);
    file->kept_size += (int64_t)file->draft_size;
    file->draft_size = 0;
}

int cb_gif_file_close(cb_gif_file *file)
{
    if (!file->is_ordinary)
        put(file, CB_AT_END, END_MARK, 1);
    check(file, close(file->descriptor) == 0);
    free(file->draft);
    return file->error;
}
