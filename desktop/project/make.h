/* One build of a project with one toolchain: compiles what is stale, and links. */
#ifndef CB_PROJECT_MAKE_H
#define CB_PROJECT_MAKE_H

#include <stdatomic.h>
#include <stdio.h>

#include "desktop/project/toolchain.h"

typedef enum {
    CB_MAKE_NOW,       /* on every processor, and showing its progress */
    CB_MAKE_MEANWHILE, /* a source at a time, in silence, and not if another process is at it */
    CB_MAKE_NOTHING    /* only finds a library that is up to date */
} cb_make_mode;

typedef struct {
    const char *path; /* a .c file, or a folder of them */
    const char *name; /* for messages */
    bool is_in_cache; /* a translation, which never changes and which nobody reads */
    bool is_sanitized;
    cb_aim aim;
    cb_make_mode mode;
    const atomic_bool *is_cancelled; /* or NULL */
    FILE *messages;                  /* for the compiler's; or NULL */
} cb_make_order;

/*
 * The library's path, which the caller frees; or NULL, with a problem. What was compiled before a
 * failure or a cancellation is kept. If tcc fails on a source that the usual compiler takes, that
 * compiler makes the whole build.
 */
char *cb_make(const cb_make_order *order, cb_problem *problem);

#endif
