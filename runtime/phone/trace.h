/* The trace: one line, `MS EVENT [DETAIL]`, for each callback and picture. */
#ifndef CB_PHONE_TRACE_H
#define CB_PHONE_TRACE_H

#include <stdint.h>

#include "base/log.h"

/* Gets each line without its time. The text is lent for the call. */
typedef void (*cb_trace_listener)(int64_t time, const char *event);

/* Adds a listener, until the runtime is reset. */
void cb_trace_listen(cb_trace_listener listener);

/* Silences the trace, or lets it go on. A reset does that too. */
void cb_trace_mute(bool is_muted);

/* False while nobody listens, when a costly detail need not be worked out. */
bool cb_trace_is_on(void);

CB_PRINTF(1) void cb_trace(const char *format, ...);

#endif
