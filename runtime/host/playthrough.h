/* One midlet, from construct to the end: wires the runtime to its inputs and outputs. */
#ifndef CB_HOST_PLAYTHROUGH_H
#define CB_HOST_PLAYTHROUGH_H

#include "host/frontend.h"
#include "host/plugin.h"
#include "host/script.h"

enum { CB_NO_LIMIT = -1 };

/* Everything is lent for the run. */
typedef struct {
    /* With the stored records, these decide all that the midlet does. */
    const cb_plugin *plugin; /* loaded */
    cb_device device;
    int64_t seed;
    int64_t clock_origin;
    int fps;
    const char *font_file; /* optional */
    bool allows_system_fonts;
    const cb_script *script; /* optional */

    const char *data_folder; /* NULL for a throwaway store */
    int64_t tick_limit, time_limit;
    bool is_strict;
    const cb_frontend *frontend; /* NULL when headless */
} cb_playthrough;

/* Runs it, with the outputs that are open, and resets the runtime. Returns the exit code. */
int cb_play(const cb_playthrough *playthrough);

#endif
