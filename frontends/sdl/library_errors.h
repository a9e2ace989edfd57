/*
 * Two libraries beneath SDL report errors in ways of their own, which SDL leaves as they are. We
 * link with neither, so each function does nothing where its library is missing.
 */
#ifndef CB_SDL_LIBRARY_ERRORS_H
#define CB_SDL_LIBRARY_ERRORS_H

#include <stdbool.h>

/* With no card, ALSA would print a screenful about its configuration files. */
void cb_hush_alsa(void);

/*
 * Xlib would exit at any request that fails, and one can fail on the way out: SDL_PushEvent wakes
 * the window through a second connection, which the server may read after the window has gone.
 * Call this before SDL's video starts, since SDL ends by restoring the handler that it found.
 */
void cb_catch_x_errors(void);

/* Whether a request has failed since then, on any thread. */
bool cb_has_x_error(void);

#endif
