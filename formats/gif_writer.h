/*
 * Writes pictures to an animated GIF as they come, so a long one needs no more memory. The file is
 * whole after every call, however the process then ends.
 */
#ifndef CB_FORMATS_GIF_WRITER_H
#define CB_FORMATS_GIF_WRITER_H

#include "base/geometry.h"
#include "base/log.h"

typedef struct cb_gif_writer cb_gif_writer;

/* Creates or replaces the file. NULL, with a problem that names it or giflib, on failure. */
cb_gif_writer *cb_gif_writer_open(const char *path, cb_problem *problem);

/*
 * Shows `picture`, which is copied, from `game_time` (ms) on. The first one decides the size, and
 * others are centred or cropped. Viewers slow down delays below 20 ms, so a picture that is
 * replaced sooner than that is left out. A failure is reported by the close.
 */
void cb_gif_writer_add(cb_gif_writer *writer, const cb_surface *picture, int64_t game_time);

/* Says that the last picture is still shown at `game_time`, in case no close ever comes. */
void cb_gif_writer_hold(cb_gif_writer *writer, int64_t game_time);

/* Holds the last picture until `end_time`, and frees the writer. False if anything was lost. */
bool cb_gif_writer_close(cb_gif_writer *writer, int64_t end_time, cb_problem *problem);

#endif
