/*
 * A recording is an input script whose header holds everything else that the run depended on.
 * docs/debugging.md has the format.
 */
#ifndef CB_REPLAY_RECORDING_H
#define CB_REPLAY_RECORDING_H

#include "formats/descriptor.h"
#include "formats/script.h"

enum { CB_RECORDING_FORMAT = 2, CB_RECORDED_STORES_LIMIT = 16 << 20 };

/* A midlet's record stores, as rms/snapshot.h gives them. */
typedef struct {
    uint8_t *bytes;
    size_t size;
} cb_stores;

/* Starts zeroed, and owns all that it points to. */
typedef struct {
    cb_script script;
    cb_script checks;   /* the `check` lines, which are for the recorder and not for the midlet */
    int64_t tick_limit; /* from a `ticks` line, or CB_NO_LIMIT */
    bool has_header;    /* without one it is a plain script, and the rest is empty */
    char *midlet_id;
    int64_t seed, clock_origin;
    int fps;
    char *font_file; /* those of its fonts that this machine has, a path on each line */
    cb_device device;
    cb_properties properties;
    cb_stores stores;
} cb_recording;

/* Reads a recording or a plain script. A refusal names the file, the line and the cause. */
bool cb_recording_load(cb_recording *recording, const char *path, bool is_for_launcher,
                       cb_problem *problem);

/* Has a phone start as the recorded run did. It borrows from `recording`. */
void cb_recording_apply(const cb_recording *recording, cb_phone_setup *setup);

/* Writes all up to the `begin` line. `font_file` is NULL, or has a path on each line. */
void cb_recording_write_header(FILE *file, const char *id, const cb_phone_setup *setup,
                               const char *font_file, cb_stores stores);

void cb_recording_free(cb_recording *recording);

#endif
