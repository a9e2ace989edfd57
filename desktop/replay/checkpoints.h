/*
 * A checkpoint is a copy of a take's process, which waits. To go back, the nearest one is copied
 * again and replayed from there, so that the cost does not grow with the time played.
 */
#ifndef CB_REPLAY_CHECKPOINTS_H
#define CB_REPLAY_CHECKPOINTS_H

#include "desktop/replay/take.h"

enum { CB_CHECKPOINT_PERIOD_MS = 4000, CB_MOST_CHECKPOINTS = 80 };

typedef struct {
    cb_take take;     /* with no recorder */
    cb_recorder mark; /* for cb_recorder_from_mark */
    int64_t kib;      /* the most memory that it can come to take */
} cb_checkpoint;

/* Starts zeroed. */
typedef struct {
    cb_checkpoint *list[CB_MOST_CHECKPOINTS + 1]; /* in order of time */
    int count;
    int64_t last_time; /* the wait for the next one began then, in game time and in real time */
    double last_real_time;
    double cost_ms; /* of the latest */
} cb_checkpoints;

/* The most that may be kept. */
typedef struct {
    int count, mib;
} cb_checkpoint_limit;

/*
 * Call between two instants. Adds a checkpoint of `take` if two things have passed since the last:
 * `period` ms of game time, and `share` times the real time that it takes to make one.
 */
void cb_checkpoints_consider(cb_checkpoints *checkpoints, cb_take *take, int period, int share);

/* Drops those that are least use, as seen from `now`, until the rest are within the limit. */
void cb_checkpoints_trim(cb_checkpoints *checkpoints, int64_t now, cb_checkpoint_limit limit);

/* Drops those that are later than `time`; with -1, all. */
void cb_checkpoints_drop_after(cb_checkpoints *checkpoints, int64_t time);

/* Moves all of `later` to the end. */
void cb_checkpoints_append(cb_checkpoints *checkpoints, cb_checkpoints *later);

/*
 * Opens `take` from the latest that is no later than `time`, with the recording so far cut from
 * `recorder`. False if there is none.
 */
bool cb_checkpoints_restore(cb_checkpoints *checkpoints, int64_t time, const cb_recorder *recorder,
                            cb_take *take);

#endif
