/* What monitors need from threads. */
#ifndef CB_THREADS_THREAD_H
#define CB_THREADS_THREAD_H

#include <midp/thread.h>

#include "core/scheduler.h"

/* cb_scheduler_wait, but an interrupt ends it, with an InterruptedException from `function`. */
midp_status cb_thread_wait(const char *function, cb_wait wait);

#endif
