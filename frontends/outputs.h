/* Where pictures, sound and the trace go: the front end, and the files that were asked for. */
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

/* Creates or empties the files, so it comes after all else that can refuse the run. */
bool cb_outputs_open(cb_output_paths paths, cb_problem *problem);

/*
 * Sends to that front end from now on. `clock` may be NULL. If not, as in the launcher, it gives
 * pictures and trace lines their times, in place of the `time` that they come with.
 */
void cb_outputs_attach(const cb_frontend *frontend, int64_t (*clock)(void));

/* What nobody would look at or hear need not be made. */
typedef struct {
    bool trace, pictures, aids, sound, silence;
} cb_wants;
cb_wants cb_outputs_want(void);

/* Adds a line to the trace, if there is one. */
void cb_outputs_trace(int64_t time, const char *event);

/* Traces a picture, and unless it `is_hidden` shows it and counts it. */
void cb_outputs_picture(int64_t time, const cb_surface *picture, bool is_hidden);

/* Has pictures wanted even if nobody looks at them, so that their count is right. */
void cb_outputs_count_pictures(void);
int64_t cb_outputs_picture_count(void);

/* The last picture is still shown at that time. */
void cb_outputs_hold_picture(int64_t time);

/* A cb_sound_sink. */
void cb_outputs_sound(const int16_t *frames, int count);

/* Fills the sound with silence up to that time, for a while in which no midlet made any. */
void cb_outputs_pad_sound(int64_t time);

/* The game's clock has jumped, and the files go on from where they were. */
void cb_outputs_jump(int64_t from, int64_t to);

/* These go to the front end alone. A status is passed on only if it has changed. */
void cb_outputs_set_time(int64_t time);
void cb_outputs_set_speed(double speed);
void cb_outputs_interlude(const cb_surface *picture); /* one that is no part of the run */
void cb_outputs_aid(cb_aid aid, const cb_surface *surface);
void cb_outputs_message(const char *text);
void cb_outputs_status(const char *title, const cb_phone_state *state, bool is_frozen,
                       bool is_busy);

/* Shows the problem, and logs it for the user to read again. Returns false. */
bool cb_outputs_complain(const cb_problem *problem);

/* The run has ended at `time`. If it showed no picture, `screen` is the screenshot; or NULL. */
void cb_outputs_finish(int64_t time, const cb_surface *screen);

/* Finishes the files. False, after a message for each, if any could not be written. */
bool cb_outputs_close(void);

#endif
