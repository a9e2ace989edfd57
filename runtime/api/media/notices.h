/*
 * The queue of what sounds have to tell their listeners. A phone did that from a thread of its
 * own, so notices come one at a time and in order, but do not wait for keys or paints.
 */
#ifndef CB_MEDIA_NOTICES_H
#define CB_MEDIA_NOTICES_H

#include <stdint.h>

typedef struct cb_notice {
    void (*deliver)(const struct cb_notice *notice);
    void *source;      /* an object, which is held until then */
    const char *event; /* static */
    int64_t value;
} cb_notice;

/* Queues a notice for this instant, after the work that is already due. */
void cb_notice_post(cb_notice notice);

#endif
