/* Whether a debugging tool is following this process. */
#ifndef CB_GUEST_DEBUGGER_H
#define CB_GUEST_DEBUGGER_H

#include <stdbool.h>

/* Both kinds follow real threads, and not fibers. */
bool cb_has_debugger(void); /* gdb or valgrind, from the start */
bool cb_has_sanitizer(void);

#endif
