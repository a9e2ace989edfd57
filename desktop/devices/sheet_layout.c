#include "desktop/devices/sheet_layout.h"

#include <stdio.h>

#include <midp/font.h>

#include "api/lcdui/display/picture.h"
#include "api/lcdui/graphics/graphics.h"
#include "api/lcdui/screens/style.h"
#include "core/reset.h"
#include "formats/png_writer.h"

enum { GAP = 20, CAPTION_HEIGHT = 34, ROW_WIDTH = 800, DETAILS_SIZE = 80 };
enum { PAPER = 0xe4e8ee, FAILURE_INK = 0xc4161c, NO_PICTURE = 0xc5cbd5 };

static midp_font *name_font(void)
{
    return midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_BOLD,
                              MIDP_FONT_SIZE_MEDIUM);
}

static midp_font *details_font(void)
{
    return midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_PLAIN,
                              MIDP_FONT_SIZE_SMALL);
}

static const char *describe(const cb_sheet_panel *panel, char details[DETAILS_SIZE])
{
    const cb_device *device = panel->device;
    snprintf(details, DETAILS_SIZE, "%dx%d, %d-bit%s%s", device->width, device->full_height,
             device->colour_bits, panel->failure ? ": " : "", panel->failure ? panel->failure : "");
    return details;
}

static int cell_width(const cb_sheet_panel *panel)
{
    char details[DETAILS_SIZE];
    const int64_t caption =
        cb_max(midp_font_string_width(name_font(), panel->device->name),
               midp_font_string_width(details_font(), describe(panel, details)));
    return (int)cb_max(panel->device->width, caption);
}

/* Gives each panel its cell, and returns the whole sheet. */
static cb_rect arrange(cb_sheet_panel *panels, int count)
{
    cb_rect sheet = {0, 0, GAP, GAP};
    int x = GAP, y = GAP;
    for (int i = 0; i < count; i++) {
        const int width = cell_width(&panels[i]);
        const int height = CAPTION_HEIGHT + cb_picture_height(panels[i].device);
        if (x > GAP && x + width > GAP + ROW_WIDTH) {
            x = GAP;
            y = sheet.bottom;
        }
        panels[i].cell = (cb_rect){x, y, x + width, y + height};
        x += width + GAP;
        sheet.right = (int)cb_max(sheet.right, x);
        sheet.bottom = (int)cb_max(sheet.bottom, y + height + GAP);
    }
    return sheet;
}

static void draw_panel(midp_graphics *g, const cb_sheet_panel *panel)
{
    const bool has_failed = panel->failure != NULL;
    const int x = panel->cell.left, y = panel->cell.top + CAPTION_HEIGHT;
    const int width = panel->device->width, height = panel->cell.bottom - y;
    char details[DETAILS_SIZE];

    midp_graphics_set_font(g, name_font());
    midp_graphics_set_color(g, has_failed ? FAILURE_INK : CB_THEME_INK);
    midp_graphics_draw_string(g, panel->device->name, x, panel->cell.top, MIDP_TOP | MIDP_LEFT);
    midp_graphics_set_font(g, details_font());
    midp_graphics_set_color(g, has_failed ? FAILURE_INK : CB_THEME_FAINT_INK);
    midp_graphics_draw_string(g, describe(panel, details), x, y - 5, MIDP_BOTTOM | MIDP_LEFT);

    const int border = has_failed ? 3 : 1;
    midp_graphics_fill_rect(g, x - border, y - border, width + 2 * border, height + 2 * border);
    cb_fill_box(g, (cb_rect){x, y, x + width, y + height}, NO_PICTURE);
    if (panel->picture.pixels) {
        cb_graphics_blit(g, cb_view_of_all(&panel->picture), CB_OPAQUE, (cb_point){x, y});
    } else {
        midp_graphics_set_color(g, CB_THEME_FAINT_INK);
        midp_graphics_draw_string(g, "no picture", x + width / 2, y + height / 2,
                                  MIDP_BASELINE | MIDP_HCENTER);
    }
}

bool cb_sheet_write(const char *png_path, cb_sheet_panel *panels, int count, cb_problem *problem)
{
    const cb_rect sheet = arrange(panels, count);
    midp_image *image = cb_image_new_held(sheet.right, sheet.bottom);
    midp_graphics *g = image ? cb_graphics_new_held(image) : NULL;
    bool is_written;
    if (g) {
        cb_fill_box(g, sheet, PAPER);
        for (int i = 0; i < count; i++)
            draw_panel(g, &panels[i]);
        is_written = cb_png_write(png_path, &image->surface, problem);
    } else {
        is_written = cb_refuse(problem, "%s: a sheet of %dx%d pixels is too large", png_path,
                               sheet.right, sheet.bottom);
    }
    cb_reset_runtime();
    return is_written;
}
