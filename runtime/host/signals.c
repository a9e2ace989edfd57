#include "host/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

#include "core/log.h"
#include "core/watchdog.h"

static atomic_bool wants_quit;
static _Atomic(void (*)(void)) waker;

static void ask_to_quit(int signal_number)
{
    (void)signal_number;
    void (*wake)(void) = atomic_load(&waker);
    atomic_store(&wants_quit, true);
    cb_watchdog_lose_patience();
    if (wake)
        wake();
}

void cb_signals_install(void)
{
    /* SIGPIPE too, so that `candybar run ... --trace - | head` still ends in destroyApp. */
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    const struct sigaction action = {.sa_handler = ask_to_quit, .sa_flags = SA_RESTART};
    for (int i = 0; i < CB_COUNT(numbers); i++)
        sigaction(numbers[i], &action, NULL);
}

void cb_signals_on_quit(void (*wake)(void))
{
    atomic_store(&waker, wake);
}

bool cb_signals_want_quit(void)
{
    return atomic_load(&wants_quit);
}
