#include "desktop/replay/checkpoints.h"

#include <stdlib.h>

#include "frontends/real_time.h"

/* Checkpoints of the last RECENT_MS are worth far more, so older ones are thinned out first. */
enum { RECENT_MS = 128000, RECENT_WEIGHT = 1000 };

/* Of the first fork, before any has been timed. */
#define GUESSED_COST_MS 0.5

static int64_t time_of(const cb_checkpoints *checkpoints, int index)
{
    return index < 0 ? 0 : checkpoints->list[index]->take.reached;
}

static void drop(cb_checkpoints *checkpoints, int index)
{
    cb_checkpoint *dropped = checkpoints->list[index];
    checkpoints->count--;
    for (int i = index; i < checkpoints->count; i++)
        checkpoints->list[i] = checkpoints->list[i + 1];
    checkpoints->list[checkpoints->count] = NULL;
    cb_guest_discard(&dropped->take.guest);
    free(dropped);
}

void cb_checkpoints_consider(cb_checkpoints *checkpoints, cb_take *take, int period, int share)
{
    if (take->reached - checkpoints->last_time < period || !take->recorder || take->is_quitting ||
        cb_take_has_ended(take) || checkpoints->count >= CB_MOST_CHECKPOINTS)
        return;
    const double start = cb_real_time();
    const double cost_ms = checkpoints->cost_ms > 0 ? checkpoints->cost_ms : GUESSED_COST_MS;
    if (start - checkpoints->last_real_time < cost_ms * share)
        return;
    cb_checkpoint *added = malloc(sizeof *added);
    if (added) {
        *added = (cb_checkpoint){*take, .mark = *take->recorder};
        added->take.recorder = NULL;
        added->kib = cb_guest_copy(&added->take.guest, &take->guest);
    }
    if (added && added->kib > 0)
        checkpoints->list[checkpoints->count++] = added;
    else
        free(added);
    checkpoints->last_time = take->reached;
    checkpoints->last_real_time = cb_real_time();
    checkpoints->cost_ms = checkpoints->last_real_time - start;
}

/* The gap that it would leave, against its age: the further back, the fewer are needed. */
static double worth_of(const cb_checkpoints *checkpoints, int index, int64_t now)
{
    const int64_t next = index + 1 < checkpoints->count ? time_of(checkpoints, index + 1) : now;
    const int64_t gap = next - time_of(checkpoints, index - 1);
    const int64_t age = now - time_of(checkpoints, index) + 1;
    const bool is_needed = age <= RECENT_MS && gap > CB_CHECKPOINT_PERIOD_MS;
    return (double)gap / (double)age * (is_needed ? RECENT_WEIGHT : 1);
}

static int64_t total_kib(const cb_checkpoints *checkpoints)
{
    int64_t kib = 0;
    for (int i = 0; i < checkpoints->count; i++)
        kib += checkpoints->list[i]->kib;
    return kib;
}

void cb_checkpoints_trim(cb_checkpoints *checkpoints, int64_t now, cb_checkpoint_limit limit)
{
    while (checkpoints->count > limit.count || total_kib(checkpoints) > (int64_t)limit.mib * 1024) {
        int least = 0;
        for (int i = 1; i < checkpoints->count; i++)
            if (worth_of(checkpoints, i, now) < worth_of(checkpoints, least, now))
                least = i;
        drop(checkpoints, least);
    }
}

void cb_checkpoints_drop_after(cb_checkpoints *checkpoints, int64_t time)
{
    while (checkpoints->count > 0 && time_of(checkpoints, checkpoints->count - 1) > time)
        drop(checkpoints, checkpoints->count - 1);
    checkpoints->last_time = time_of(checkpoints, checkpoints->count - 1);
}

void cb_checkpoints_append(cb_checkpoints *checkpoints, cb_checkpoints *later)
{
    for (int i = 0; i < later->count; i++)
        checkpoints->list[checkpoints->count++] = later->list[i];
    later->count = 0;
    checkpoints->last_time = time_of(checkpoints, checkpoints->count - 1);
}

bool cb_checkpoints_restore(cb_checkpoints *checkpoints, int64_t time, const cb_recorder *recorder,
                            cb_take *take)
{
    for (int i = checkpoints->count - 1; i >= 0; i--) {
        cb_checkpoint *found = checkpoints->list[i];
        cb_take copy = found->take;
        if (copy.reached > time || !cb_guest_copy(&copy.guest, &found->take.guest))
            continue; /* if something has killed it, an earlier one will do */
        *take = copy;
        take->recorder = cb_recorder_from_mark(&found->mark, recorder);
        return true;
    }
    return false;
}
