/* Whether a debugging tool is following this process. */
#ifndef CB_GUEST_DEBUGGER_H
#define CB_GUEST_DEBUGGER_H

#include <stdbool.h>

/* True if it was started under gdb, valgrind or a sanitizer, which can only follow real threads. */
bool cb_is_being_debugged(void);

#endif
