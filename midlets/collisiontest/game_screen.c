#include "game_screen.h"

#include <stdio.h>

enum { STEP_MS = 100, START_SPACING = 20, SHEET_SIDE = 4, FRAME_COUNT = SHEET_SIDE * SHEET_SIDE };
enum { SPACE = 0x000000 };

static void print_trace(const game_screen *screen)
{
    if (!screen->is_tracing)
        return;
    printf("%d", screen->tick);
    for (int i = 0; i < screen->world.ship_count; i++) {
        const midp_box box = midp_mover_get_box(&screen->world.ships[i].body);
        printf(" %d %d", box.x, box.y);
    }
    putchar('\n');
}

static void step(void *self)
{
    game_screen *screen = self;
    for (int i = 0; i < screen->world.ship_count; i++)
        ship_cycle(&screen->world.ships[i]);
    screen->tick++;
    print_trace(screen);
    midp_canvas_repaint(screen->canvas);
}

static void paint(void *self, midp_graphics *g)
{
    const game_screen *screen = self;
    const world *w = &screen->world;
    midp_graphics_set_color(g, SPACE);
    midp_graphics_fill_rect(g, 0, 0, w->width, w->height);
    for (int i = 0; i < w->ship_count; i++)
        ship_render(&w->ships[i], g);
}

/* The ships fly everywhere, so it is the soft key's label that says which rules are in force. */
static void show_rules(game_screen *screen, rules shown)
{
    midp_canvas_remove_command(screen->canvas, screen->switch_rules);
    midp_release(screen->switch_rules);
    screen->switch_rules = midp_command_new(shown == RULES_BOOK ? "Rules: book" : "Rules: solid",
                                            MIDP_COMMAND_SCREEN, 1);
    midp_canvas_add_command(screen->canvas, screen->switch_rules);
}

static void set_rules(world *w, rules new_rules)
{
    w->rules = new_rules;
    w->ship_count = MAX_SHIPS;
    if (new_rules == RULES_BOOK)
        return;

    /* The book's rules, and its start on a small screen, may have left ships inside each other. */
    w->ship_count = 0;
    while (w->ship_count < MAX_SHIPS && ship_find_room(&w->ships[w->ship_count]))
        w->ship_count++;
}

static void command_action(void *self, midp_command *command, midp_displayable *displayable)
{
    game_screen *screen = self;
    (void)displayable;
    if (midp_command_get_command_type(command) == MIDP_COMMAND_EXIT) {
        midp_notify_destroyed();
        return;
    }
    set_rules(&screen->world, screen->world.rules == RULES_BOOK ? RULES_SOLID : RULES_BOOK);
    show_rules(screen, screen->world.rules);
    midp_canvas_repaint(screen->canvas);
}

/* NULL if the picture is missing or broken: the ships then show as their boxes. */
static midp_image_set *load_ship_images(void)
{
    midp_image *frames[FRAME_COUNT];
    const midp_image *sheet = midp_image_create_image("/ship.png");
    if (!sheet || midp_image_set_extract_frames(sheet, 0, 0, SHEET_SIDE, SHEET_SIDE, SHIP_SIZE,
                                                SHIP_SIZE, frames, FRAME_COUNT) != MIDP_OK) {
        fprintf(stderr, "CollisionTest: %s\n", midp_last_error_message());
        return NULL;
    }
    midp_image_set *images = midp_image_set_new(1);
    midp_image_set_add_state(images, frames, FRAME_COUNT, 0);
    return images;
}

midp_status game_screen_init(game_screen *screen, rules first_rules, bool is_tracing)
{
    const midp_canvas_callbacks callbacks = {.paint = paint};
    screen->canvas = midp_canvas_new(&callbacks, screen);
    show_rules(screen, first_rules);
    midp_canvas_add_command(screen->canvas, midp_command_new("Quit", MIDP_COMMAND_EXIT, 2));
    midp_canvas_set_command_listener(screen->canvas, command_action, screen);

    world *w = &screen->world;
    w->width = midp_canvas_get_width(screen->canvas);
    w->height = midp_canvas_get_height(screen->canvas);
    midp_image_set *images = load_ship_images();
    for (int i = 0; i < MAX_SHIPS; i++)
        ship_init(&w->ships[i], w, images, w->width / 2, START_SPACING * i);
    set_rules(w, first_rules);

    screen->is_tracing = is_tracing;
    print_trace(screen);
    return midp_game_thread_start(STEP_MS, step, screen);
}
