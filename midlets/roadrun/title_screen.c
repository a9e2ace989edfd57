#include "title_screen.h"

#include "status_bar.h"

/* The scene needs this many pixels of art, and is enlarged as often as it fits. */
enum { SCENE_WIDTH = 76, SCENE_HEIGHT = 64, MAX_ZOOM = 8 };
enum { STACKED_LOGO_HEIGHT = 28 };
enum { EYES_OPEN_MS = 2600, EYES_SHUT_MS = 400 };
enum { FAR_HILL = 0x90d0b0, NEAR_HILL = 0x78c878, GRASS = 0x88c850, TUFT = 0x58a040 };
enum { TAR = 0x484c60, KERB = 0xe8e4d8 };

static bool is_blinking(const title_screen *screen)
{
    return screen->ms_since_blink >= EYES_OPEN_MS;
}

static int portrait_y(const title_screen *screen)
{
    return screen->road_y - 3 * screen->zoom - screen->portrait.height;
}

static void paint_sky(const title_screen *screen, midp_graphics *g)
{
    static const int BANDS[] = {0x60b0f0, 0x78c0f8, 0x98d4f8, 0xb8e4f8, 0xe0f0e8, 0xfff0c8};
    const int count = sizeof BANDS / sizeof *BANDS;
    const int dot = screen->zoom;
    const int horizon = screen->road_y - 14 * dot;
    for (int i = 0; i < count; i++) {
        const int y = horizon * i / count;
        midp_graphics_set_color(g, BANDS[i]);
        midp_graphics_fill_rect(g, 0, y, screen->width, screen->height);
        for (int x = 0; x < screen->width; x += 2 * dot)
            midp_graphics_fill_rect(g, x, y - 2 * dot, dot, dot);
    }
    sheet_draw(g, &screen->cloud, 0, -5 * dot, horizon / 2);
    sheet_draw(g, &screen->cloud, 0, screen->width - 20 * dot, horizon / 4);
}

/* A sine wave in steps as coarse as the art's. `phase` is a MathFP angle. */
static void paint_hills(const title_screen *screen, midp_graphics *g, int colour, int height,
                        int swell, int phase)
{
    const int dot = screen->zoom;
    midp_graphics_set_color(g, colour);
    for (int x = 0; x < screen->width; x += dot) {
        const int angle = phase + midp_mathfp_to_fp(x / dot) / 11;
        const int rise = (height + midp_mathfp_to_int(swell * midp_mathfp_sin(angle))) * dot;
        midp_graphics_fill_rect(g, x, screen->road_y - rise, dot, rise);
    }
}

static void paint_land(const title_screen *screen, midp_graphics *g)
{
    const int dot = screen->zoom;
    paint_hills(screen, g, FAR_HILL, 19, 4, midp_mathfp_to_fp(1));
    paint_hills(screen, g, NEAR_HILL, 13, 3, midp_mathfp_to_fp(4));
    paint_hills(screen, g, GRASS, 8, 0, 0);
    midp_graphics_set_color(g, TUFT);
    for (int i = 0; i * 7 * dot < screen->width; i++)
        midp_graphics_fill_rect(g, (7 * i + 2) * dot, screen->road_y - (3 + i * 2 % 5) * dot,
                                2 * dot, dot);
}

static void paint_logo(const title_screen *screen, midp_graphics *g)
{
    const sheet *first = &screen->first_word;
    const sheet *second = &screen->second_word;
    if (screen->is_logo_stacked) {
        const int y = portrait_y(screen) / 2 - first->height;
        sheet_draw(g, first, 0, (screen->width - first->width) / 2, y);
        sheet_draw(g, second, 0, (screen->width - second->width) / 2, y + first->height);
    } else {
        const int advance = first->width + 3 * first->zoom;
        const int x = (screen->width - advance - second->width) / 2;
        const int y = (portrait_y(screen) - first->height) / 2;
        sheet_draw(g, first, 0, x, y);
        sheet_draw(g, second, 0, x + advance, y);
    }
}

/* The road carries the prompt, and the best score once there is one. */
static void paint_road(const title_screen *screen, midp_graphics *g)
{
    const art *pictures = &screen->shared->pictures;
    const int best = screen->shared->best.score;
    const int middle = (screen->road_y + screen->zoom + screen->height) / 2;
    const int margin = screen->width / 24;
    midp_graphics_set_color(g, TAR);
    midp_graphics_fill_rect(g, 0, screen->road_y, screen->width, screen->height);
    midp_graphics_set_color(g, KERB);
    midp_graphics_fill_rect(g, 0, screen->road_y, screen->width, screen->zoom);

    int right = screen->width - margin;
    if (best > 0) {
        right -= figure_width(pictures, best);
        figure_paint(g, pictures, BADGE_BEST, best, right, middle - pictures->digits.height / 2);
        right -= margin;
    }
    midp_graphics_set_font(g, prompt_font());
    midp_graphics_draw_string(g, prompt_text(right - margin), (margin + right) / 2,
                              middle - midp_font_get_height(prompt_font()) / 2,
                              MIDP_TOP | MIDP_HCENTER);
}

static void paint(void *self, midp_graphics *g)
{
    const title_screen *screen = self;
    const int sign_offset = screen->portrait.width + 5 * screen->zoom;
    const int x = (screen->width - sign_offset - screen->sign.width) / 2;
    paint_sky(screen, g);
    paint_land(screen, g);
    paint_logo(screen, g);
    sheet_draw(g, &screen->portrait, is_blinking(screen), x, portrait_y(screen));
    sheet_draw(g, &screen->sign, 0, x + sign_offset, portrait_y(screen) - screen->zoom);
    paint_road(screen, g);
}

static void key_pressed(void *self, int key_code)
{
    const title_screen *screen = self;
    if (midp_canvas_get_game_action(screen->canvas, key_code) == MIDP_ACTION_FIRE)
        road_run_start_game(screen->shared->midlet);
}

static void pointer_pressed(void *self, int x, int y)
{
    const title_screen *screen = self;
    (void)x;
    (void)y;
    road_run_start_game(screen->shared->midlet);
}

static void command_action(void *self, midp_command *command, midp_displayable *displayable)
{
    const title_screen *screen = self;
    (void)displayable;
    if (midp_command_get_command_type(command) == MIDP_COMMAND_EXIT)
        road_run_exit(screen->shared->midlet);
    else
        road_run_start_game(screen->shared->midlet);
}

static bool load_pictures(title_screen *screen)
{
    const int zoom = screen->zoom;
    if (!sheet_load(&screen->portrait, "/portrait.png", 2, 1, zoom))
        return false;
    screen->is_logo_stacked = portrait_y(screen) >= STACKED_LOGO_HEIGHT * (zoom + 1);
    const int logo_zoom = screen->is_logo_stacked ? zoom + 1 : zoom;
    return sheet_load(&screen->first_word, "/logo-road.png", 1, 1, logo_zoom) &&
           sheet_load(&screen->second_word, "/logo-run.png", 1, 1, logo_zoom) &&
           sheet_load(&screen->sign, "/sign.png", 1, 1, zoom) &&
           sheet_load(&screen->cloud, "/cloud.png", 1, 1, zoom);
}

bool title_screen_init(title_screen *screen, const game_shared *shared)
{
    const midp_canvas_callbacks callbacks = {
        .paint = paint, .key_pressed = key_pressed, .pointer_pressed = pointer_pressed};
    screen->shared = shared;
    screen->canvas = midp_canvas_new(&callbacks, screen);
    midp_canvas_add_command(screen->canvas, midp_command_new("Start", MIDP_COMMAND_SCREEN, 1));
    midp_canvas_add_command(screen->canvas, midp_command_new("Exit", MIDP_COMMAND_EXIT, 2));
    midp_canvas_set_command_listener(screen->canvas, command_action, screen);

    screen->width = midp_canvas_get_width(screen->canvas);
    screen->height = midp_canvas_get_height(screen->canvas);
    screen->zoom =
        clamp(min(screen->width / SCENE_WIDTH, screen->height / SCENE_HEIGHT), 1, MAX_ZOOM);
    screen->road_y =
        screen->height - max(midp_font_get_height(prompt_font()) + 3, screen->height / 7);
    return load_pictures(screen);
}

void title_screen_cycle(title_screen *screen, int elapsed_ms)
{
    const bool was_blinking = is_blinking(screen);
    screen->ms_since_blink = (screen->ms_since_blink + elapsed_ms) % (EYES_OPEN_MS + EYES_SHUT_MS);
    if (is_blinking(screen) != was_blinking)
        midp_canvas_repaint(screen->canvas);
}
