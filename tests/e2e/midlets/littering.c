/* Makes three small objects in each frame, as a line-by-line port does, and releases none. */
#include <midp/midp.h>
#include <stdio.h>

#ifndef JAVA_RULES
#define JAVA_RULES false
#endif

typedef struct {
    midp_image *image;
    int records_read;
} game;

static void step(void *self)
{
    const game *app = self;
    int *cells = MIDP_NEW_ARRAY(int, 4);
    cells[0] = midp_random_next_int(midp_random_new());
    midp_graphics_set_color(midp_image_get_graphics(app->image), cells[0]);
}

static int8_t *next_record(game *app)
{
    return MIDP_NEW_ARRAY(int8_t, ++app->records_read);
}

static void show(const int8_t *record, int count)
{
    printf("%d of %d\n", count, midp_array_length(record));
}

static midp_status start_app(void *self)
{
    game *app = self;
    for (int i = 0; i < 4; i++)
        show(MIDP_WITH_LENGTH(next_record(app)));
    app->image = midp_image_create_image_with_size(8, 8);
    return midp_game_thread_start(33, step, app);
}

MIDP_MIDLET(game, .start_app = start_app, .java_rules = JAVA_RULES);
