/* The desktop front end: a window that looks like a phone, with keys, a gamepad and sound. */
#ifndef CB_SDL_WINDOW_H
#define CB_SDL_WINDOW_H

#include "frontends/frontend.h"

typedef struct {
    int picture_width, picture_height; /* of the first picture, command bar included */
    int scale;                         /* 0: remembered or automatic */
    double speed;                      /* game time per real time; 0: 1 */
    bool is_launcher;

    /* An exported game's name. Its window has no developers' keys, and pauses out of focus. */
    const char *game;
    cb_surface icon; /* that game's, if it has pixels */
} cb_window_options;

/*
 * Opens the window on the calling thread, which must be the main one, runs `play` on another, and
 * returns its result when it returns. With no display it prints one message that suggests
 * --headless, and returns CB_EXIT_BAD_INPUT.
 */
int cb_window_run(cb_window_options options,
                  int (*play)(const cb_frontend *frontend, void *context), void *context);

#endif
