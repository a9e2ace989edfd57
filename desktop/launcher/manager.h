/*
 * The application manager: which midlets there are, which run, and which has the screen. This is
 * the one private interface that the menu uses. Midlets are numbered from 0.
 */
#ifndef CB_LAUNCHER_MANAGER_H
#define CB_LAUNCHER_MANAGER_H

#include <midp/image.h>

#include "desktop/launcher/catalog.h"

/* For the launcher's loop. It starts once the menu's phone is open; both arguments are lent. */
void cb_manager_start(cb_catalog *catalog, const cb_options *options);
void cb_manager_stop(void);
bool cb_manager_has_midlet_in_front(void);

/* Closes those in the background that a signal has asked to stop. False if none is there. */
bool cb_manager_tend_background(void);

/* While the menu has the screen, a notice keeps the inspector's place, and the window its size. */
void cb_manager_show_menus_panel(void);

/* The text is lent until the manager is next called. */
typedef struct {
    const char *id, *name;
    const char *description, *version, *vendor; /* "" if the descriptor has none */
    const char *problem;                        /* why it cannot run, or NULL */
    const char *reason; /* the same without the folders, for a narrow place */
    const char *device; /* as chosen in the menu, or NULL */
    bool is_running;
} cb_midlet_info;

int cb_manager_count(void);
cb_midlet_info cb_manager_describe(int index);

/* A new image that the caller owns, or NULL if it has no icon that can be read. */
midp_image *cb_manager_load_icon(int index);

/* Starts it, or resumes it where it was, and gives it the screen. */
void cb_manager_open(int index);

/* Ends it with destroyApp(true), if it is running. */
void cb_manager_close(int index);
void cb_manager_close_all(void);

/* The name of the handset with that number, or NULL past the last. */
const char *cb_manager_device_name(int number);

/* Chooses the handset for its next start; -1 is the midlet's default. */
void cb_manager_choose_device(int index, int number);

/*
 * Has `returned` called when the screen comes back from a midlet, with a sentence if that failed
 * and otherwise NULL.
 */
void cb_manager_on_return(void (*returned)(void *self, int index, const char *failure), void *self);

#endif
