/* Where a run's pictures, sound and trace go: the front end, and the files that were asked for. */
#ifndef CB_FRONTENDS_OUTPUTS_H
#define CB_FRONTENDS_OUTPUTS_H

#include "base/log.h"
#include "frontends/frontend.h"

/* Each is NULL if it is not wanted. The text is lent until the close. */
typedef struct {
    const char *trace; /* "-" for stdout */
    const char *screenshot;
    const char *gif;
    const char *wav;
} cb_output_paths;

/* Creates the files, so that a bad path is refused before the midlet starts. */
bool cb_outputs_open(cb_output_paths paths, cb_problem *problem);

/* Starts to follow the run that is about to begin. `frontend` may be NULL. */
void cb_outputs_attach(const cb_frontend *frontend);

/* The files go on from where the previous run left them, whatever the game time is now. */
void cb_outputs_resume(void);

/* False if nobody would look, so that the picture need not even be composed. */
bool cb_outputs_want_pictures(void);
void cb_outputs_picture(const cb_surface *picture);

/* These go to the front end alone. */
bool cb_outputs_want_aids(void);
void cb_outputs_aid(cb_aid aid, const cb_surface *surface);

bool cb_outputs_want_sound(void);
/* Takes what the mixer gives: NULL stands for silence. */
void cb_outputs_sound(const int16_t *frames, int count);

void cb_outputs_message(const char *text);

/* Passes the status on if it has changed. */
void cb_outputs_status(const cb_phone_status *status);

/* Takes what is still needed from a run that has ended, before the runtime is reset. */
void cb_outputs_finish_run(void);

/* Finishes the files. False, after a message, if one could not be written. */
bool cb_outputs_close(void);

#endif
