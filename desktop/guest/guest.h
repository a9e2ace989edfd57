/*
 * A guest is a phone with a plug-in on it, as its host sees it. It lives in the host's own process,
 * or apart, in a child, where it can crash or hang without taking the host with it.
 */
#ifndef CB_GUEST_GUEST_H
#define CB_GUEST_GUEST_H

#include "desktop/guest/plugin.h"
#include "desktop/guest/process.h"
#include "desktop/replay/recording.h"

typedef struct {
    bool is_apart, is_sanitized;
    int patience_ms; /* with one that is apart, as in watchdog.h */
} cb_lodging;

typedef struct {
    bool is_open; /* until it is closed, or found dead. After that, requests do nothing */
    cb_lodging lodging;
    cb_process process;
    cb_progress progress;

    /* If the opening asked for them. The caller frees both. */
    char *header;
    cb_stores found_stores;
    bool are_stores_unreadable;

    int exit_code;
    cb_problem failure; /* unless that is 0: the rest of a sentence that starts with its name */
} cb_guest;

/* With the opening's `has_stores`, it starts from a private copy of `stores`. Nothing is kept. */
bool cb_guest_open(cb_guest *guest, cb_lodging lodging, const cb_plugin *plugin, cb_opening opening,
                   cb_stores stores, cb_problem *problem);

void cb_guest_give(cb_guest *guest, const cb_input *input);

/*
 * Runs it until there is news, which is then in `progress`. Its trace and sound go to the outputs.
 * Returns a new picture, lent until the next request, or one with no pixels.
 */
cb_surface cb_guest_run(cb_guest *guest, cb_order order);

/* The picture as it stands, likewise. */
cb_surface cb_guest_look(cb_guest *guest);

/* cb_inspector_update, with the aids going to the outputs. */
void cb_guest_inspect(cb_guest *guest, cb_inspection *inspection);

/* Finds out if something has killed it while it waited. */
void cb_guest_check(cb_guest *guest);

void cb_guest_close(cb_guest *guest);

#endif
