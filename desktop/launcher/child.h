/* The launcher's end of the link: one midlet in a process of its own. */
#ifndef CB_LAUNCHER_CHILD_H
#define CB_LAUNCHER_CHILD_H

#include <sys/types.h>

#include "base/log.h"
#include "frontends/frontend.h"

typedef struct {
    pid_t pid; /* 0 once it has ended and been cleared away */
    int socket;
    int recording;        /* a file in memory that it writes, and that the caller closes at last */
    const char *activity; /* shared with it, so it can be read after a crash */
    bool is_ready;

    /* On the child's own clock. */
    int64_t time_reached; /* the last instant that it has run; -1 at first */
    int64_t next_due;
    bool is_idle;
    bool is_pausing;
    cb_phone_status status;

    bool has_failed;
    cb_problem failure; /* how, as the rest of a sentence that starts with its name */
} cb_child;

/* Starts this program again with those arguments, which end with NULL. No midlet code runs yet. */
bool cb_child_start(cb_child *child, char *const *arguments, cb_problem *problem);

/* The input's time must be after `time_reached`, and no later than `next_due`. */
void cb_child_send(const cb_child *child, const cb_input *input);

/*
 * Lets it run up to `time`. Its trace and sound go to the outputs, and its pictures too if it
 * `has_screen`. If it ends, crashes or hangs meanwhile, it is cleared away.
 */
void cb_child_run_until(cb_child *child, int64_t time, bool has_screen);

/* Clears it away if something has killed it while it waited. */
void cb_child_check(cb_child *child);

/* Fills the sound output with silence up to the present, for the time when no child had a turn. */
void cb_children_pad_sound(void);

#endif
