/*
 * The bytes of a GIF that is being written. On disk it has its end mark at every moment, so it
 * plays however the process ends. Its last frame is a draft, which can be held longer or replaced.
 * A pipe gets each frame only once it is kept, and the end mark at the close.
 */
#ifndef CB_FORMATS_GIF_FILE_H
#define CB_FORMATS_GIF_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int descriptor;
    bool is_ordinary;
    int error;               /* the first errno; nothing is written after one */
    int64_t kept_size, size; /* without the draft and the end mark, and with them */
    uint8_t *draft;
    size_t draft_size, draft_capacity;
} cb_gif_file;

/* Creates or replaces the file, as one black pixel. False, with errno set, on failure. */
bool cb_gif_file_open(cb_gif_file *file, const char *path);

/* Adds to the draft in memory. */
void cb_gif_file_append(cb_gif_file *file, const void *bytes, size_t size);

/* What was appended so far is the file's header. */
void cb_gif_file_keep_header(cb_gif_file *file);

/* Empties the draft in memory, for another frame that starts with its control block. */
void cb_gif_file_start_draft(cb_gif_file *file);

/* Puts the draft on disk, in place of the last one. */
void cb_gif_file_show_draft(cb_gif_file *file);

/* Sets the delay of the draft that is shown, in GIF's ticks. */
void cb_gif_file_set_delay(cb_gif_file *file, int delay);

/* Makes that draft final. */
void cb_gif_file_keep_draft(cb_gif_file *file);

/* Returns the first errno, or 0. */
int cb_gif_file_close(cb_gif_file *file);

#endif
