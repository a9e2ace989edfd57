/* Writes an exported program's --record file, and holds its replay to the checks of an --input. */
#ifndef CB_STANDALONE_TAPE_H
#define CB_STANDALONE_TAPE_H

#include "desktop/replay/recording.h"

/* Starts zeroed, but for `checks`. */
typedef struct {
    const cb_script *checks; /* lent */
    int next_check;

    FILE *file; /* NULL while nothing is recorded */
    bool has_stopped;
    int64_t next_check_time;
    uint64_t last_hash;
} cb_tape;

/* Creates the file, and writes the header of the phone that was just opened with `setup`. */
bool cb_tape_record(cb_tape *tape, const char *path, const char *id, const cb_phone_setup *setup,
                    cb_problem *problem);

/* Writes its line, if a recording is being made. Nothing is written after a quit. */
void cb_tape_take_input(cb_tape *tape, const cb_input *input);

/* Warns, once, if it is not the picture that was recorded. */
void cb_tape_take_picture(cb_tape *tape, int64_t time, const cb_surface *picture);

/* False if not all of it could be written. */
bool cb_tape_close(cb_tape *tape);

#endif
