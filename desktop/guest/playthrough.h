/* One midlet, from construct to the end: wires the runtime to its inputs and outputs. */
#ifndef CB_GUEST_PLAYTHROUGH_H
#define CB_GUEST_PLAYTHROUGH_H

#include "desktop/guest/plugin.h"
#include "formats/script.h"
#include "frontends/frontend.h"

enum { CB_NO_LIMIT = -1, CB_MAX_FPS = 1000 };

/* Lets the launcher, or a recorder, take part in a run. Every member is optional. */
typedef struct {
    /* The runtime is set up, and construct is next. */
    bool (*begin)(cb_problem *problem);
    /* Sees each input as its time comes, and returns true to keep it from the midlet. */
    bool (*take_input)(const cb_input *input);
    /* A picture is ready, hidden or not. */
    void (*note_picture)(void);
    /* True while the outputs show something else, and not this midlet's pictures and status. */
    bool (*is_hidden)(void);
    /* The last repaint and destroyApp(true) are next. */
    void (*stopping)(void);
    /* The run is over, and the runtime is about to be reset. */
    void (*end)(void);
    bool handles_sound;
} cb_overseer;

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
    cb_overseer overseer;
} cb_playthrough;

/* Runs it, with the outputs that are open, and resets the runtime. Returns the exit code. */
int cb_play(const cb_playthrough *playthrough);

/* Sends the picture as it stands to the outputs. */
void cb_playthrough_show_picture(void);

/* Counts a picture that the overseer has shown towards --ticks, and says whether that matters. */
void cb_playthrough_count_picture(void);
bool cb_playthrough_counts_pictures(void);
bool cb_playthrough_has_kept_back_a_step(void);

#endif
