/*
 * The compilers of one build, as a process group. A compiler starts programs of its own, which can
 * run for minutes; in a crew they all end when it is dismissed, or when this process dies.
 */
#ifndef CB_PROJECT_CREW_H
#define CB_PROJECT_CREW_H

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/types.h>

/* Starts zeroed. */
typedef struct {
    pid_t group; /* and its leader, who only waits for the other end of `lifeline` to close */
    int lifeline;
    const atomic_bool *is_cancelled; /* set from another thread; or NULL */
} cb_crew;

/* The group for a new member to join. 0 if none can be made. */
pid_t cb_crew_group(cb_crew *crew);

/* True if the user wants to leave, or the crew was cancelled. NULL is no crew. */
bool cb_crew_must_stop(const cb_crew *crew);

/* Ends any member that is left. Those that this process started must have been waited for. */
void cb_crew_dismiss(cb_crew *crew);

#endif
