/* The process of a guest that is kept apart: starting it, and finding out how it ended. */
#ifndef CB_GUEST_PROCESS_H
#define CB_GUEST_PROCESS_H

#include <sys/types.h>

#include "desktop/guest/link.h"

typedef struct {
    pid_t pid; /* 0 if there is none */
    int socket;
    cb_board *board;
    size_t board_pixels;
} cb_process;

/* Starts this program again, to serve the library that is open as `file`. No midlet code runs yet.
 */
bool cb_process_start(cb_process *child, int file, const cb_device *device, bool is_sanitized,
                      cb_problem *problem);

/* Leaves it unreaped, so that its number cannot go to another process before it is cleared away. */
bool cb_process_has_exited(const cb_process *child);

/*
 * Gives it a moment to exit unless it `is_hung`, ends it and whatever it started, and says `how` it
 * went, as the rest of a sentence that starts with the midlet's name.
 */
void cb_process_clear_away(cb_process *child, bool is_hung, cb_problem *how);

#endif
