/* Which compiler makes a build, and with what flags. */
#ifndef CB_PROJECT_TOOLCHAIN_H
#define CB_PROJECT_TOOLCHAIN_H

#include "desktop/project/tree.h"

/* What a build is to be best at. A level that is written in $CC wins over all of them. */
typedef enum {
    CB_AIM_USUAL,     /* for hand-written code: fairly quick, and easy to debug */
    CB_AIM_AT_ONCE,   /* tcc, unless CC is set or tcc is missing; then the same as the next */
    CB_AIM_DEBUGGING, /* not optimised at all, since translated methods can be huge */
    CB_AIM_SPEED
} cb_aim;

typedef struct {
    cb_names compiler; /* how every command starts */
    bool is_tcc, is_sanitized;
} cb_toolchain;

/* Free its `compiler` afterwards. */
cb_toolchain cb_toolchain_choose(cb_aim aim, bool is_sanitized);

/* False if $CC leaves no choice, so that every aim gives the same code. */
bool cb_toolchain_can_optimize(void);

/* Adds what else compiling takes. `folder` is where a project's headers are, or NULL. */
void cb_toolchain_add_compiling(const cb_toolchain *tools, cb_names *command, const char *folder,
                                bool wants_warnings);

/* Adds what follows the objects when they are linked, but for the output. */
bool cb_toolchain_add_linking(const cb_toolchain *tools, cb_names *command, const char *runtime,
                              cb_problem *problem);

/* Makes a library that tcc has linked fit to load. False, with errno set, on failure. */
bool cb_toolchain_finish_library(const cb_toolchain *tools, const char *path);

#endif
