/* Windows has neither ALSA nor X. */
#include "frontends/sdl/library_errors.h"

void cb_hush_alsa(void)
{
}

void cb_catch_x_errors(void)
{
}

bool cb_has_x_error(void)
{
    return false;
}
