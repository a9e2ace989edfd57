#include "api/media/notices.h"

#include "core/agenda.h"
#include "core/collector.h"
#include "core/lifecycle.h"
#include "core/object.h"
#include "core/reset.h"

/* Notices only pile up behind a listener that never returns, and then none would be delivered. */
enum { MOST_NOTICES = 65536 };

typedef struct queued_notice {
    cb_notice notice;
    struct queued_notice *next;
} queued_notice;

static void deliver_oldest(void *context);
static cb_alarm delivery = {.ring = deliver_oldest};

static queued_notice *oldest; /* stays queued while it is being delivered */
static queued_notice **end_of_queue = &oldest;
static int queued_count;

static void discard_oldest(void)
{
    queued_notice *discarded = oldest;
    oldest = discarded->next;
    if (--queued_count == 0)
        end_of_queue = &oldest;
    cb_root_free(discarded);
}

void cb_notices_reset(void)
{
    while (oldest)
        discard_oldest();
}

static void deliver_oldest(void *context)
{
    (void)context;
    const cb_notice notice = oldest->notice;
    if (cb_lifecycle_state() != CB_DESTROYED)
        notice.deliver(&notice);
    discard_oldest();
    cb_drop(notice.source);
    if (oldest)
        cb_alarm_set(&delivery, cb_clock_now(), CB_PHASE_WORK);
}

void cb_notice_post(cb_notice notice)
{
    queued_notice *queued = queued_count < MOST_NOTICES ? cb_root_alloc(sizeof *queued) : NULL;
    if (!queued)
        return;
    *queued = (queued_notice){.notice = notice};
    cb_hold(notice.source);
    *end_of_queue = queued;
    end_of_queue = &queued->next;
    if (++queued_count == 1)
        cb_alarm_set(&delivery, cb_clock_now(), CB_PHASE_WORK);
}
