/* Runs the user's C compiler, and other programs that a build needs, with no shell in between. */
#ifndef CB_PROJECT_COMPILER_H
#define CB_PROJECT_COMPILER_H

#include <stdio.h>
#include <sys/types.h>

#include "desktop/project/crew.h"
#include "desktop/project/tree.h"

/* Set in a process that was started again for --sanitize, and in its children. */
#define CB_SANITIZER_VARIABLE "CANDYBAR_SANITIZER"

typedef struct {
    pid_t process;
    int output; /* a file that collects its stdout and stderr */
    cb_crew *crew;
} cb_compiler_job;

/* Whether $CC names one. */
bool cb_compiler_is_chosen(void);

/* Adds the command that a variable such as CC holds, if any: one program's path, or else words. */
void cb_add_command_from(cb_names *command, const char *variable);

/* Adds the words of $CC, or else "cc". */
void cb_compiler_add_name(cb_names *command);

/* Whether a program of that name is on the PATH. */
bool cb_has_program(const char *name);

/* Starts `command`, in `crew` unless that is NULL. Unless this fails, finish the job. */
bool cb_compiler_start(cb_compiler_job *job, const cb_names *command, cb_crew *crew,
                       cb_problem *problem);

/* True if finishing it would not have to wait. */
bool cb_compiler_is_done(const cb_compiler_job *job);

/* Sleeps for the time between two looks at a long job. */
void cb_compiler_nap(void);

/*
 * Waits for the job, and adds all that it printed to `messages`, unless that is NULL. True if it
 * succeeded. It is ended at once if its crew must stop.
 */
bool cb_compiler_finish(cb_compiler_job *job, FILE *messages);

/* The same, into `*text`, which the caller frees. It is NULL if memory ran out. */
bool cb_compiler_finish_into_text(cb_compiler_job *job, char **text);

typedef enum {
    CB_PROGRAM_SUCCEEDED,
    CB_PROGRAM_FAILED,
    CB_PROGRAM_TOO_SLOW,
    CB_PROGRAM_NOT_STARTED
} cb_program_outcome;

/*
 * Runs one command to its end, in a crew of its own. `setting` is NAME=VALUE for its environment,
 * or NULL. It is ended after `most_seconds`, unless that is 0. `*text` is all that it printed, or
 * NULL; the caller frees it.
 */
cb_program_outcome cb_run_program(const cb_names *command, const char *setting, int most_seconds,
                                  char **text);

/* The compiler's shared ASan runtime. `is_clangs` says which kind it is. */
bool cb_compiler_find_sanitizer(char path[CB_PATH_SIZE], bool *is_clangs, cb_problem *problem);

#endif
