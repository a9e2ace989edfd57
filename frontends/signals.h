/*
 * Ctrl-C, SIGTERM and a closed terminal end a run as closing the window does. A crash says which
 * callback it was in.
 */
#ifndef CB_FRONTENDS_SIGNALS_H
#define CB_FRONTENDS_SIGNALS_H

#include <stdbool.h>

/* Sets the handlers. Call it before a run starts. */
void cb_signals_install(void);

/* For the one thread that runs a midlet: a crash is then reported even if its stack overflowed. */
void cb_signals_guard_stack(void);

/* Says that the midlet crashed. Safe in a signal handler. */
void cb_signals_report_crash(int signal_number, const char *activity);

/* Has `wake`, which must be safe in a signal handler, called when one arrives. NULL undoes it. */
void cb_signals_on_quit(void (*wake)(void));

/* True once such a signal has arrived. */
bool cb_signals_want_quit(void);

#endif
