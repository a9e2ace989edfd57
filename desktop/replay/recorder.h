/* Writes a run down as it happens, in memory, and also in a file if it is given one. */
#ifndef CB_REPLAY_RECORDER_H
#define CB_REPLAY_RECORDER_H

#include "desktop/replay/recording.h"

typedef struct {
    char *text; /* all of it so far */
    size_t size;
    FILE *memory;
    FILE *file; /* lent; its error flag says if anything was lost */
    size_t size_in_file;

    int64_t next_check_time;
    uint64_t last_hash;
    bool has_stopped;
} cb_recorder;

/*
 * Starts with a copy of `header`. NULL if `header` is NULL or memory ran out. The functions below
 * do nothing with a NULL recorder.
 */
cb_recorder *cb_recorder_new(const char *header);

/* A new one, with no file, that is as `later` was when the struct was copied to `mark`. */
cb_recorder *cb_recorder_from_mark(const cb_recorder *mark, const cb_recorder *later);

void cb_recorder_free(cb_recorder *recorder);

/* Keeps `file`, which may be NULL, up to date from here on, in place of `previous`, if any. */
void cb_recorder_use_file(cb_recorder *recorder, FILE *file, const cb_recorder *previous);

/* Adds a line for the input. Nothing is added after a quit. */
void cb_recorder_take_input(cb_recorder *recorder, const cb_input *input);

/* Notes the picture's hash if `next_check_time` has come. A hurried replay notes fewer. */
void cb_recorder_take_picture(cb_recorder *recorder, int64_t now, const cb_surface *picture,
                              bool is_hurried);

#endif
