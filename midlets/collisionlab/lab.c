/* The frame around the scenes: a title bar, the arena, the help, and a Command for each scene. */
#include <stdio.h>

#include "lab.h"

static const scene *const scenes[] = {&boxes_scene, &walls_scene, &bounce_scene, &tunnelling_scene,
                                      &swarm_scene};

enum {
    SCENE_COUNT = sizeof scenes / sizeof *scenes,
    STEP_MS = 40,
    STEPS_PER_HELP_PAGE = 60,
    MOST_HELP_LINES = 3,
    MARGIN = 2
};

typedef struct {
    midp_canvas *canvas;
    midp_command *commands[SCENE_COUNT];
    const scene *current;
    midp_box arena, help;
    int steps; /* since the scene or its mode was chosen */
    /* One bit for each digit. A key counts for one step even if it came up before that. */
    unsigned keys_down, keys_tapped;
} lab;

/* The digit that a key stands for, or 0. The keypad is a compass with fire in the middle. */
static int digit_of(const lab *app, int key_code)
{
    if (key_code >= '0' && key_code <= '9')
        return key_code - '0';
    switch (midp_canvas_get_game_action(app->canvas, key_code)) {
    case MIDP_ACTION_UP:
        return 2;
    case MIDP_ACTION_LEFT:
        return 4;
    case MIDP_ACTION_FIRE:
        return 5;
    case MIDP_ACTION_RIGHT:
        return 6;
    case MIDP_ACTION_DOWN:
        return 8;
    default:
        return 0;
    }
}

/* The sum of those keys' directions. 1 to 9 are three rows of three, and digit n is bit n. */
static direction direction_of(unsigned digits)
{
    direction sum = {0, 0};
    for (int i = 0; i < 9; i++) {
        if (digits & 2U << i) {
            sum.x += i % 3 - 1;
            sum.y += i / 3 - 1;
        }
    }
    return (direction){clamp(sum.x, -1, 1), clamp(sum.y, -1, 1)};
}

static void key_pressed(void *self, int key_code)
{
    lab *app = self;
    const int digit = digit_of(app, key_code);
    app->keys_down |= 1U << digit;
    app->keys_tapped |= 1U << digit;
    app->current->press(direction_of(1U << digit), digit == 5);
    if (digit == 5)
        app->steps = 0;
}

static void key_released(void *self, int key_code)
{
    lab *app = self;
    app->keys_down &= ~(1U << digit_of(app, key_code));
}

static void hide_notify(void *self)
{
    lab *app = self;
    app->keys_down = app->keys_tapped = 0;
}

static void step(void *self)
{
    lab *app = self;
    if (!midp_canvas_is_shown(app->canvas))
        return;
    app->current->step(direction_of(app->keys_down | app->keys_tapped));
    app->keys_tapped = 0;
    app->steps++;
    midp_canvas_repaint(app->canvas);
}

/* On a small screen it is shown a page at a time. */
static void draw_help(const lab *app, midp_graphics *g, caption now)
{
    char text[128];
    snprintf(text, sizeof text, "%s\n%s", now.explanation, now.keys);
    const int page_lines = app->help.height / line_height();
    const int pages = (draw_wrapped(NULL, text, app->help, 0, 0) + page_lines - 1) / page_lines;
    const int page = app->steps / STEPS_PER_HELP_PAGE % pages;
    draw_wrapped(g, text, app->help, page * page_lines, page_lines);
}

static void paint(void *self, midp_graphics *g)
{
    const lab *app = self;
    const midp_box arena = app->arena;
    const caption now = app->current->describe();
    midp_graphics_set_font(g, lab_font());
    fill_box(g, PANEL, (midp_box){0, 0, arena.width, midp_canvas_get_height(app->canvas)});
    fill_box(g, TEXT, (midp_box){0, 0, arena.width, arena.y});
    draw_text(g, BACKGROUND, app->current->name, MARGIN, 1, MIDP_LEFT);
    draw_text(g, BACKGROUND, now.mode, arena.width - MARGIN, 1, MIDP_RIGHT);

    fill_box(g, FAINT, (midp_box){0, arena.y + arena.height, arena.width, 1});
    draw_help(app, g, now);

    fill_box(g, BACKGROUND, arena);
    midp_graphics_clip_rect(g, arena.x, arena.y, arena.width, arena.height);
    app->current->paint(g);
}

/* The help takes up to a quarter of the screen. */
static void open_scene(lab *app, const scene *chosen)
{
    if (app->current && app->current->stop)
        app->current->stop();
    const int width = midp_canvas_get_width(app->canvas),
              height = midp_canvas_get_height(app->canvas);
    const int help_height =
        clamp((height - line_height()) / 4 / line_height(), 1, MOST_HELP_LINES) * line_height();
    app->help = (midp_box){MARGIN, height - help_height, width - 2 * MARGIN, help_height};

    const int top = line_height() + 1;
    app->arena = (midp_box){0, top, width, midp_mathfp_max(app->help.y - MARGIN - top, 1)};
    app->current = chosen;
    app->steps = 0;
    chosen->start(app->arena);
    midp_canvas_repaint(app->canvas);
}

static void command_action(void *self, midp_command *command, midp_displayable *screen)
{
    lab *app = self;
    (void)screen;
    for (int i = 0; i < SCENE_COUNT; i++)
        if (command == app->commands[i])
            open_scene(app, scenes[i]);
    if (midp_command_get_command_type(command) == MIDP_COMMAND_EXIT)
        midp_notify_destroyed();
}

static midp_status construct(void *self)
{
    lab *app = self;
    const midp_canvas_callbacks callbacks = {
        .paint = paint,
        .key_pressed = key_pressed,
        .key_released = key_released,
        .hide_notify = hide_notify,
    };
    app->canvas = midp_canvas_new(&callbacks, app);
    for (int i = 0; i < SCENE_COUNT; i++) {
        app->commands[i] = midp_command_new(scenes[i]->name, MIDP_COMMAND_SCREEN, i + 1);
        midp_canvas_add_command(app->canvas, app->commands[i]);
    }
    midp_canvas_add_command(app->canvas,
                            midp_command_new("Quit", MIDP_COMMAND_EXIT, SCENE_COUNT + 1));
    midp_canvas_set_command_listener(app->canvas, command_action, app);
    open_scene(app, scenes[0]);
    return midp_game_thread_start(STEP_MS, step, app);
}

static midp_status start_app(void *self)
{
    const lab *app = self;
    return midp_display_set_current(app->canvas);
}

MIDP_MIDLET(lab, .construct = construct, .start_app = start_app);
