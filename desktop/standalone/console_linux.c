#include "desktop/standalone/console.h"

#include <signal.h>

#include "formats/paths.h"

const char *cb_console_prepare(void)
{
    cb_fill_closed_standard_streams();
    /* A file that reaches `ulimit -f` is then an error for its writer, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    return "/proc/self/exe";
}
