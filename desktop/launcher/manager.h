/*
 * The application manager: which midlets run, and which has the screen. This and shelf.h, whose
 * numbers it uses, are the private interfaces of the menu.
 */
#ifndef CB_LAUNCHER_MANAGER_H
#define CB_LAUNCHER_MANAGER_H

#include "desktop/launcher/catalog.h"

/* For the launcher's loop. It starts once the menu's phone is open; both arguments are lent. */
void cb_manager_start(cb_catalog *catalog, const cb_options *options);
void cb_manager_stop(void);
bool cb_manager_has_midlet_in_front(void);

/* True while keys with letters on them are for the menu's search. */
bool cb_manager_wants_text(void);

/* Closes those in the background that a signal has asked to stop. False if none is there. */
bool cb_manager_tend_background(void);

/* While the menu has the screen, a notice keeps the inspector's place, and the window its size. */
void cb_manager_show_menus_panel(void);

/* In front or in the background. */
bool cb_manager_is_running(int index);

/* Starts it, or resumes it where it was, and gives it the screen. */
void cb_manager_open(int index);

/* Ends it with destroyApp(true), if it is running. */
void cb_manager_close(int index);
void cb_manager_close_all(void);

typedef struct {
    /* The screen has come back from a midlet, with a sentence if that failed and otherwise NULL. */
    void (*returned)(void *self, int index, const char *failure);
    bool (*takes_typing)(void *self);
    /* While it does, this gets the text, each press of Clear, and Home. */
    void (*typed)(void *self, const cb_input *input);
    void *self;
} cb_menu_hooks;

/* They are called until all midlets are closed. */
void cb_manager_serve(cb_menu_hooks hooks);

#endif
