#include "desktop/launcher/progress_page.h"

#include <stdlib.h>

#include "api/lcdui/font/text_layout.h"
#include "api/lcdui/screens/style.h"
#include "desktop/project/progress.h"
#include "formats/surface_copy.h"
#include "frontends/outputs.h"

/* The bar is this full, in percent, while Java is translated; building is the rest. */
enum { TRANSLATING_SHARE = 15, BAR_HEIGHT = 10, GAP = 4 };

static const char *game_name;

static void paint(midp_graphics *g, int width, int height, const char *stage, int percent)
{
    midp_font *bold = midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_BOLD,
                                         MIDP_FONT_SIZE_MEDIUM);
    const int left = width / 10, length = width - 2 * left, top = (height - BAR_HEIGHT) / 2;
    const int bottom = top + BAR_HEIGHT;
    cb_fill_box(g, (cb_rect){0, 0, width, height}, CB_THEME_PAPER);
    cb_fill_box(g, (cb_rect){left, top, left + length, bottom}, CB_THEME_FAINT_INK);
    cb_fill_box(g, (cb_rect){left + 1, top + 1, left + length - 1, bottom - 1}, CB_THEME_PAPER);
    cb_fill_box(g,
                (cb_rect){left + 2, top + 2, left + 2 + (length - 4) * percent / 100, bottom - 2},
                CB_THEME_HIGHLIGHT);
    midp_graphics_set_font(g, bold);
    midp_graphics_set_color(g, CB_THEME_INK);
    cb_draw_text_ellipsized(g, game_name, length, left, top - GAP - midp_font_get_height(bold), 0);
    midp_graphics_set_font(g, midp_font_get_font(MIDP_FONT_FACE_PROPORTIONAL, MIDP_FONT_STYLE_PLAIN,
                                                 MIDP_FONT_SIZE_SMALL));
    midp_graphics_set_color(g, CB_THEME_FAINT_INK);
    cb_draw_text_ellipsized(g, stage, length, left, bottom + GAP, 0);
}

static void show(const char *stage, int done, int total)
{
    const cb_surface *menu = cb_phone_picture();
    if (!menu || !menu->pixels)
        return;
    cb_surface page = {0};
    midp_image *image = midp_image_create_image_with_size(menu->width, menu->height);
    midp_graphics *g = image ? midp_image_get_graphics(image) : NULL;
    if (g && cb_surface_copy(&page, menu)) {
        paint(g, page.width, page.height, stage,
              TRANSLATING_SHARE +
                  (total ? (100 - TRANSLATING_SHARE) * (done + 1) / (total + 1) : 0));
        midp_image_get_rgb(image, (int *)page.pixels, page.width * page.height, 0, page.width, 0, 0,
                           page.width, page.height);
        cb_outputs_interlude(&page);
    }
    free(page.pixels);
    midp_release(g);
    midp_release(image);
}

void cb_progress_page_begin(const char *name)
{
    game_name = name;
    cb_progress_listen(show);
}

void cb_progress_page_end(void)
{
    cb_progress_listen(NULL);
}
