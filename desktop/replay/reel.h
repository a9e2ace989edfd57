/* All that a run is made from, apart from the midlet. Played twice, a reel gives the same run. */
#ifndef CB_REPLAY_REEL_H
#define CB_REPLAY_REEL_H

#include "api/rms/private_copy.h"
#include "desktop/cli/options.h"
#include "desktop/replay/recording.h"

/* From calloc. It owns all that it points to, but for the options. */
typedef struct {
    const cb_options *options;
    cb_phone_setup setup;
    cb_recording recording;  /* the script and its checks; and the stores at the start, if known */
    cb_script history;       /* what the user has done */
    bool has_stores;         /* those in `recording` are known */
    bool spares_real_stores; /* nothing that the midlet saves is kept */
    cb_ledger ledger;        /* of the real stores */
} cb_reel;

/* Adds the script or recording that --input names, if any. */
bool cb_reel_read_input(cb_reel *reel, const char *midlet_id, cb_problem *problem);

/* Fills in the setup. What the options say outright goes before what a recording says. */
void cb_reel_plan(cb_reel *reel, const cb_device *device);

/* One that starts as `position` did, and takes that over as its history. NULL if memory ran out. */
cb_reel *cb_reel_from_position(const cb_reel *present, cb_recording *position);

/* NULL is ignored. */
void cb_reel_free(cb_reel *reel);

#endif
