/*
 * Saves an entry for each key, and one in destroyApp. An entry is the property Tag, the BUILD and
 * the count of keys so far, so no two timelines write the same.
 *
 * 1 adds to the store "log", and 2 replaces that store's first record. 3 adds to "slot", and 4
 * deletes that store and starts it again. 5 saves nothing, 8 saves a large record, and 9 crashes.
 * With the property Step it has a fixed step, which takes Cost microseconds once the file "slow"
 * exists. FAULT is code for that step to run.
 */
#include <midp/midp.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifndef BUILD
#define BUILD "a"
#endif
#ifndef FAULT
#define FAULT
#endif

static midp_canvas *canvas;
static int keys, steps;
static int *volatile nowhere;

static const char *property(const char *key, const char *otherwise)
{
    const char *value = midp_get_app_property(key);
    return value ? value : otherwise;
}

static void save(const char *name, int id, int size)
{
    static char entry[1 << 20];
    const int length = snprintf(entry, sizeof entry, "%s-" BUILD "%d", property("Tag", "t"), keys);
    size = size ? size : length;
    midp_record_store *store = midp_record_store_open_record_store(name, true);
    if (store && id)
        midp_record_store_set_record(store, id, (int8_t *)entry, size, 0, size);
    else if (store)
        midp_record_store_add_record(store, (int8_t *)entry, size, 0, size);
    printf("%s %s\n", entry, midp_status_name(midp_last_error()));
    fflush(stdout);
    if (store)
        midp_record_store_close_record_store(store);
}

__attribute__((no_sanitize("undefined"))) static void key_pressed(void *self, int key_code)
{
    (void)self;
    keys++;
    if (key_code == '4')
        midp_record_store_delete_record_store("slot");
    midp_clear_error();
    if (key_code == '1' || key_code == '2')
        save("log", key_code == '2', 0);
    else if (key_code == '3' || key_code == '4')
        save("slot", 0, 0);
    else if (key_code == '8')
        save("large", 0, 1 << 20);
    else if (key_code == '9')
        *nowhere = 1;
    midp_canvas_repaint(canvas);
}

static void paint(void *self, midp_graphics *g)
{
    (void)self;
    midp_graphics_set_color(g, keys << 18 | steps);
    midp_graphics_fill_rect(g, 0, 0, 1000, 1000);
}

__attribute__((no_sanitize("undefined"))) static void step(void *self)
{
    (void)self;
    steps++;
    FAULT;
    if (access("slow", F_OK) == 0)
        usleep((useconds_t)strtol(property("Cost", "0"), NULL, 10));
    midp_canvas_repaint(canvas);
}

static midp_status construct(void *self)
{
    const int period = (int)strtol(property("Step", "0"), NULL, 10);
    canvas =
        midp_canvas_new(&(midp_canvas_callbacks){.paint = paint, .key_pressed = key_pressed}, self);
    midp_display_set_current(canvas);
    return period ? midp_game_thread_start(period, step, self) : MIDP_OK;
}

static midp_status destroy_app(void *self, bool unconditional)
{
    (void)self, (void)unconditional;
    midp_clear_error();
    save("ends", 0, 0);
    return MIDP_OK;
}

MIDP_MIDLET(char, .construct = construct, .destroy_app = destroy_app);
