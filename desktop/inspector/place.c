#include "desktop/inspector/place.h"

#include <stdlib.h>

#include "desktop/inspector/panel.h"
#include "formats/surface_copy.h"
#include "frontends/outputs.h"

enum { MOST_SIDE = 2800 };

cb_panel_place cb_place = {false, CB_FIRST_PANEL_WIDTH, CB_FIRST_PANEL_HEIGHT};

bool cb_place_take(const cb_input *input)
{
    const int tool = input->kind == CB_INPUT_TOOL ? input->tool : -1;
    cb_place.is_inspecting ^= tool == CB_TOOL_INSPECT;
    if (tool == CB_TOOL_RESIZE) {
        cb_place.width = cb_clamp(input->x, 1, MOST_SIDE);
        cb_place.height = cb_clamp(input->y, 1, MOST_SIDE);
    }
    return tool == CB_TOOL_INSPECT || tool == CB_TOOL_RESIZE;
}

void cb_place_show(const char *heading, const char *text)
{
    cb_surface page = {0};
    if (text && cb_outputs_want().aids && cb_surface_resize(&page, cb_place.width, cb_place.height))
        cb_notice_draw(&page, heading, text);
    cb_outputs_aid(CB_AID_PANEL, page.pixels ? &page : NULL);
    free(page.pixels);
}
