/*
 * A guest is a phone with a plug-in on it, as its host sees it. It lives in the host's own process,
 * or apart, in a child, where it can crash or hang without taking the host with it.
 */
#ifndef CB_GUEST_GUEST_H
#define CB_GUEST_GUEST_H

#include "api/rms/private_copy.h"
#include "desktop/guest/plugin.h"
#include "desktop/guest/process.h"
#include "desktop/replay/recording.h"

typedef struct {
    bool is_open; /* until it is closed, or found dead. After that, requests do nothing */
    cb_lodging lodging;
    cb_process process;
    cb_guest_progress progress;
    cb_ledger *ledger; /* lent, and kept up to date; or NULL */
    bool is_live;

    /* If the opening asked for them. The caller frees both. */
    char *header;
    cb_stores found_stores;

    int exit_code;
    cb_problem failure; /* unless that is 0: the rest of a sentence that starts with its name */
} cb_guest;

/* With the opening's `has_stores`, it starts from a private copy of `stores`. It is not live. */
bool cb_guest_open(cb_guest *guest, cb_lodging lodging, const cb_plugin *plugin, cb_opening opening,
                   cb_stores stores, cb_ledger *ledger, cb_problem *problem);

/*
 * Opens `copy` as the same phone at the same moment, with stores of its own, and returns the KiB
 * that it may come to take. 0 if it cannot be: the original must be apart, and on fibers.
 */
int64_t cb_guest_copy(cb_guest *copy, cb_guest *original);

/* As cb_phone_give. */
void cb_guest_give(cb_guest *guest, const cb_input *input);

/*
 * Runs it until there is news, which is then in `progress`. Its trace and sound go to the outputs.
 * Returns a new picture, lent until the next request, or one with no pixels. Once it has run with
 * `is_live`, what it saves is real.
 */
cb_surface cb_guest_run(cb_guest *guest, cb_order order, bool is_live);

/* The picture as it stands, likewise. */
cb_surface cb_guest_look(cb_guest *guest);

/* cb_inspector_update, with the aids going to the outputs. */
void cb_guest_inspect(cb_guest *guest, cb_inspection *inspection);

/* Finds out if something has killed it while it waited. */
void cb_guest_check(cb_guest *guest);

/* True if a signal has asked its process to end. */
bool cb_guest_is_asked_to_stop(const cb_guest *guest);

/* Closes its phone, ends any process of its own, and sets `exit_code` and `failure`. */
void cb_guest_close(cb_guest *guest);

/* The same, but a guest that is apart is killed at once, and runs no more of the midlet's code. */
void cb_guest_discard(cb_guest *guest);

#endif
