#include "frontends/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

#include "base/log.h"
#include "frontends/watchdog.h"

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

void cb_signals_report_crash(int signal_number, const char *activity)
{
    const char *name = sigabbrev_np(signal_number); /* a real-time signal has none */
    const char *words[] = {"candybar: crashed in ", *activity ? activity : "the runtime", ": SIG",
                           name ? name : "?", "; --sanitize or gdb can show the line\n"};
    struct iovec parts[CB_COUNT(words)];
    for (int i = 0; i < CB_COUNT(words); i++)
        parts[i] = (struct iovec){(void *)words[i], strlen(words[i])};
    (void)!writev(STDERR_FILENO, parts, CB_COUNT(parts));
}

/* The handler is gone by now, so the signal then ends the process as it would have. */
static void report_crash(int signal_number)
{
    cb_signals_report_crash(signal_number, cb_watchdog_activity());
    raise(signal_number);
}

void cb_signals_guard_stack(void)
{
    static char spare[64 * 1024];
    stack_t present;
    if (sigaltstack(NULL, &present) == 0 && present.ss_flags & SS_DISABLE)
        sigaltstack(&(stack_t){.ss_sp = spare, .ss_size = sizeof spare}, NULL);
}

static void watch_for_crashes(void)
{
    static const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    const struct sigaction action = {.sa_handler = report_crash,
                                     .sa_flags = (int)SA_RESETHAND | SA_ONSTACK};
    struct sigaction present;
    /* A sanitizer's own handler has more to say. */
    for (int i = 0; i < CB_COUNT(numbers); i++)
        if (sigaction(numbers[i], NULL, &present) == 0 && present.sa_handler == SIG_DFL)
            sigaction(numbers[i], &action, NULL);
}

void cb_signals_install(void)
{
    /* SIGPIPE too, so that `candybar run ... --trace - | head` still ends in destroyApp. */
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    const struct sigaction action = {.sa_handler = ask_to_quit, .sa_flags = SA_RESTART};
    for (int i = 0; i < CB_COUNT(numbers); i++)
        sigaction(numbers[i], &action, NULL);
    watch_for_crashes();
}

void cb_signals_on_quit(void (*wake)(void))
{
    atomic_store(&waker, wake);
}

bool cb_signals_want_quit(void)
{
    return atomic_load(&wants_quit);
}
