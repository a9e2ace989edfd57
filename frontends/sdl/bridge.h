/*
 * All that passes between the host's loop and the window's thread, sound apart. Neither side ever
 * waits for the other to do work: the lock is held only to swap a few words.
 */
#ifndef CB_SDL_BRIDGE_H
#define CB_SDL_BRIDGE_H

#include "frontends/frontend.h"

enum { CB_MESSAGE_SIZE = 512, CB_MOST_WAITING_INPUTS = 1024 };

/* What the game has done since the window last looked. */
typedef struct {
    cb_surface picture; /* the latest, lent until the next look; it has no pixels at first */
    cb_rect changed;    /* the part of it that is new */
    cb_surface aids[CB_AID_COUNT]; /* likewise; one that is not shown has no pixels */
    cb_rect aid_changes[CB_AID_COUNT];
    cb_phone_status status;
    char message[CB_MESSAGE_SIZE]; /* "" for none */
    double speed;                  /* that the game in front is to have, or 0 */
    bool is_over;
} cb_news;

/* The host's loop calls `alert` when there is news. False, with errno set, on failure. */
bool cb_bridge_open(double speed, void (*alert)(void));
void cb_bridge_close(void);

/* For the host's loop: its front end, which lacks play_sound, and its last word. */
cb_frontend cb_bridge_frontend(void);
void cb_bridge_finish(void);

/* The rest is for the window's thread. This one fills in `news`. */
void cb_bridge_take_news(cb_news *news);

/* Queues an input, and takes over its text. Its time is filled in on the other side. */
void cb_bridge_send(cb_input input);

/* For a key that repeats: sends nothing while other input waits, so no backlog can build up. */
void cb_bridge_send_if_idle(cb_input input);

/* In game time per real time, from now on. */
void cb_bridge_set_speed(double speed);

/* Sends QUIT, however full the queue is. Safe in a signal handler. */
void cb_bridge_quit(void);

#endif
