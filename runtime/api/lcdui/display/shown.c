#include "api/lcdui/display/shown.h"

#include "core/lifecycle.h"

static midp_displayable *shown;

void cb_shown_set(midp_displayable *displayable)
{
    shown = displayable;
}

midp_displayable *cb_display_shown(void)
{
    return cb_lifecycle_in_foreground() ? shown : NULL;
}

int cb_displayable_outer_height(const midp_displayable *displayable)
{
    const cb_device *device = cb_device_current();
    return displayable->is_full_screen ? device->full_height : device->height;
}
