#include "desktop/standalone/console.h"

#include <stdbool.h>
#include <windows.h>

#include "platform/files.h"

/* A program with a window gets no console of its own, but may borrow the one that started it. */
static void prepare_stream(FILE *stream, bool has_console)
{
    if (has_console && _fileno(stream) < 0)
        (void)!freopen("CONOUT$", "w", stream);
    else if (_fileno(stream) >= 0)
        _setmode(_fileno(stream), _O_BINARY);
}

const char *cb_console_prepare(void)
{
    static char program[CB_PATH_SIZE];
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS);
    prepare_stream(stdout, has_console);
    prepare_stream(stderr, has_console);
    GetModuleFileNameA(NULL, program, sizeof program - 1);
    return program;
}
