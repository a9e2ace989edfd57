/* The process of a guest that is kept apart: starting it, and finding out how it ended. */
#ifndef CB_GUEST_PROCESS_H
#define CB_GUEST_PROCESS_H

#include <sys/types.h>

#include "desktop/guest/link.h"

/* Where a guest lives: in the host's process, or apart in a child, and how that is started. */
typedef struct {
    bool is_apart, is_sanitized;
    bool has_stdin;
    int patience_ms; /* with one that is apart, as in watchdog.h */
} cb_lodging;

typedef struct {
    pid_t pid; /* 0 if there is none */
    int socket;
    cb_board *board;
    int board_number;
    size_t board_pixels;
    bool has_died; /* by itself, and then with this status from waitpid... */
    int status;
    char activity[CB_ACTIVITY_SIZE]; /* ...in this activity */
} cb_process;

/* Starts this program again, to serve the library that is open as `file`. No midlet runs yet. */
bool cb_process_start(cb_process *child, int file, const cb_device *device, cb_lodging lodging,
                      cb_problem *problem);

/* Leaves it unreaped, so that its number cannot go to another process before it is cleared away. */
bool cb_process_has_exited(const cb_process *child);

/* Takes charge of a copy that `original` has made of itself, and of the socket that leads to it. */
void cb_process_adopt(cb_process *copy, const cb_process *original, pid_t pid, int socket);

/*
 * Gives it a moment to exit unless it `is_hung`, ends it and whatever it started, and says `how` it
 * went, as the rest of a sentence that starts with the midlet's name.
 */
void cb_process_clear_away(cb_process *child, bool is_hung, cb_problem *how);

#endif
