#include "core/leak_warning.h"

#include <stdio.h>
#include <string.h>

#include "core/clock.h"
#include "core/object.h"
#include "core/reset.h"

/* Loading a level makes many objects at a few instants. A leak sets a new record at every frame. */
enum { SUSPICIOUS_RECORD_COUNT = 3000, MOST_CLASSES = 64, CLASSES_NAMED = 3 };

static struct {
    int64_t live, most_live;
    int64_t record_instant;
    int record_count;
} leak;

void cb_leak_warning_reset(void)
{
    memset(&leak, 0, sizeof leak);
}

static void warn(void)
{
    struct tally {
        const char *name;
        int count;
    } tallies[MOST_CLASSES] = {0};
    for (const cb_object *object = cb_objects_first(); object; object = object->next) {
        struct tally *tally = tallies;
        while (tally->name && tally->name != object->type->name &&
               tally < tallies + MOST_CLASSES - 1)
            tally++;
        *tally = (struct tally){object->type->name, tally->count + 1};
    }
    char text[256] = "";
    for (int named = 0; named < CLASSES_NAMED; named++) {
        struct tally *most = tallies;
        for (int i = 1; i < MOST_CLASSES; i++)
            most = tallies[i].count > most->count ? &tallies[i] : most;
        if (named > 0 && most->count < SUSPICIOUS_RECORD_COUNT / CLASSES_NAMED)
            break;
        const size_t length = strlen(text);
        snprintf(text + length, sizeof text - length, "%s%d of %s", named ? ", " : "", most->count,
                 most->name);
        most->count = 0;
    }
    cb_log("warning: the midlet keeps making objects that it does not release, and will run out of "
           "memory: by now %s. Call midp_release, or set `.java_rules = true` in MIDP_MIDLET",
           text);
}

void cb_leak_warning_count(int change)
{
    leak.live += change;
    if (leak.live <= leak.most_live)
        return;
    leak.most_live = leak.live;
    if (leak.record_instant != cb_clock_now() && ++leak.record_count == SUSPICIOUS_RECORD_COUNT)
        warn();
    leak.record_instant = cb_clock_now();
}
