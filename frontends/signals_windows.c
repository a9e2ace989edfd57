/* Of the signals, Windows has only Ctrl-C. It reports a crash by itself, on a stack of its own. */
#include "frontends/signals.h"

#include <signal.h>
#include <stdatomic.h>

#include "frontends/watchdog.h"

static atomic_bool wants_quit;
static _Atomic(void (*)(void)) waker;

static void ask_to_quit(int signal_number)
{
    void (*wake)(void) = atomic_load(&waker);
    signal(signal_number, ask_to_quit);
    atomic_store(&wants_quit, true);
    cb_watchdog_lose_patience();
    if (wake)
        wake();
}

void cb_signals_install(void)
{
    signal(SIGINT, ask_to_quit);
}

void cb_signals_guard_stack(void)
{
}

void cb_signals_on_quit(void (*wake)(void))
{
    atomic_store(&waker, wake);
}

bool cb_signals_want_quit(void)
{
    return atomic_load(&wants_quit);
}
