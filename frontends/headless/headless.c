#include "frontends/headless/headless.h"

#include "frontends/signals.h"

static bool jump(int64_t now, int64_t due, cb_input *input)
{
    static bool has_obeyed_signal;
    if (due != CB_NEVER && (has_obeyed_signal || !cb_signals_want_quit()))
        return true;
    has_obeyed_signal = cb_signals_want_quit();
    *input = (cb_input){now, .kind = CB_INPUT_QUIT};
    return false;
}

const cb_frontend cb_headless = {.wait = jump};
