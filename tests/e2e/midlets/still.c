/*
 * A Canvas that shows the property Text and never moves. Key 1 gives it two commands, 2 a listener
 * for them, 3 makes it full-screen, and 4 opens a TextBox, which Back leaves.
 */
#include <midp/midp.h>

typedef struct {
    midp_canvas *canvas;
} still;

static void paint(void *self, midp_graphics *g)
{
    const still *app = self;
    const char *text = midp_get_app_property("Text");
    midp_graphics_set_color(g, 0xffe080);
    midp_graphics_fill_rect(g, 0, 0, midp_canvas_get_width(app->canvas),
                            midp_canvas_get_height(app->canvas));
    midp_graphics_set_color(g, 0);
    midp_graphics_draw_string(g, text ? text : "Still", 4, 4, MIDP_TOP | MIDP_LEFT);
}

static void show_canvas(void *self, midp_command *command, midp_displayable *displayable)
{
    const still *app = self;
    (void)command;
    (void)displayable;
    midp_display_set_current(app->canvas);
}

static void key_pressed(void *self, int key_code)
{
    still *app = self;
    if (key_code == '1') {
        midp_displayable_add_command(app->canvas, midp_command_new("Go", MIDP_COMMAND_OK, 1));
        midp_displayable_add_command(app->canvas, midp_command_new("Back", MIDP_COMMAND_BACK, 1));
    } else if (key_code == '2') {
        midp_displayable_set_command_listener(app->canvas, show_canvas, app);
    } else if (key_code == '3') {
        midp_canvas_set_full_screen_mode(app->canvas, true);
    } else if (key_code == '4') {
        midp_text_box *box = midp_text_box_new("Name", "", 20, MIDP_TEXT_FIELD_ANY);
        midp_displayable_add_command(box, midp_command_new("Back", MIDP_COMMAND_BACK, 1));
        midp_displayable_set_command_listener(box, show_canvas, app);
        midp_display_set_current(box);
    }
}

static midp_status start_app(void *self)
{
    still *app = self;
    const midp_canvas_callbacks callbacks = {.paint = paint, .key_pressed = key_pressed};
    if (!app->canvas)
        app->canvas = midp_canvas_new(&callbacks, app);
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(still, .start_app = start_app);
