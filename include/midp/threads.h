/*
 * Thread, monitors and Timer, on the game clock.
 *
 * One piece of midlet code runs at a time, and gives way only inside a call that waits. So there
 * are no data races, and a run takes the same course every time. When the midlet is destroyed, a
 * call that is still waiting never returns.
 */
#ifndef MIDP_THREADS_H
#define MIDP_THREADS_H

#include <midp/monitor.h>
#include <midp/thread.h>
#include <midp/timer.h>

#endif
