/* --watch: notices that a midlet's files were saved, and keeps what is wrong with them. */
#ifndef CB_REPLAY_WATCH_H
#define CB_REPLAY_WATCH_H

#include "formats/paths.h"

enum { CB_WATCH_PERIOD_MS = 100 };

typedef struct {
    char path[CB_PATH_SIZE]; /* as given to `run`, or as its ID was found; "" for no watch */
    uint64_t fingerprint;
    double next_look; /* in real time */

    const char *heading;  /* static */
    char *notice;         /* from malloc; NULL while all is well */
    bool is_reloading;    /* the replay in progress is of a new build */
    bool has_fallen_back; /* to the build before, at this game time: */
    int64_t fallback_time;
    bool is_about_freeze; /* the notice goes when the user plays on */
    bool has_frozen;      /* it was a crash, and not the user, that froze the clock */
    bool is_waiting;      /* no build can run until the next save */
} cb_watch;

/* Call it before the first build, so that a save during that build is not missed. */
void cb_watch_begin(cb_watch *watch, const char *path);

/* True if something was saved since the last time. It looks at most once a period. */
bool cb_watch_has_changes(cb_watch *watch);

#endif
