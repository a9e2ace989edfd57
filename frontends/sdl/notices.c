/* What floats over the phone: the card of a pause, the badges in the corner, and the toast. */
#include <math.h>
#include <stdio.h>

#include "frontends/sdl/lettering.h"
#include "frontends/sdl/scene.h"

#define TEXT 0xfff2f6fcu
#define CARD 0xf41b2333u
#define CARD_EDGE 0xff55658au
#define BADGE 0xff2f6fd0u
#define RECORDING 0xffd8403au

enum { MOST_LINES = 8, LINE_SIZE = 160 };

typedef struct {
    char lines[MOST_LINES][LINE_SIZE];
    int count, size;
    double width, height;
} card;

static int text_size(const cb_layout *layout)
{
    const cb_area room = cb_area_of(layout->room);
    return cb_lettering_sharp_size(fmax(fmin(room.width / 23, room.height / 30), 12));
}

static void add_text(card *note, const char *text, double room)
{
    while (*text && note->count < MOST_LINES) {
        char *line = note->lines[note->count++];
        cb_lettering_take_line(&text, note->size, room - 2.5 * note->size, line, LINE_SIZE);
        note->width =
            fmax(note->width, round(cb_lettering_width(line, note->size)) + 2 * note->size);
    }
    note->height = round((note->count * 1.3 + 0.9) * note->size);
}

static void draw_card(const cb_brush *brush, const card *note, cb_brush_point centre)
{
    const double radius = note->size * 0.8;
    const cb_slab slab = {{round(centre.x - note->width / 2), round(centre.y - note->height / 2),
                           note->width, note->height},
                          radius,
                          radius};
    cb_brush_blur(brush, cb_slab_lowered(slab, note->size / 6.0), note->size, 0x70000000u);
    cb_brush_fill(brush, slab, CARD_EDGE, CARD_EDGE);
    cb_brush_fill(brush, cb_slab_inset(slab, 1), CARD, CARD);
    for (int i = 0; i < note->count; i++) {
        const double drop = (i - (note->count - 1) / 2.0) * 1.3 * note->size;
        cb_lettering_centre(brush, note->lines[i], (cb_brush_point){centre.x, centre.y + drop},
                            note->size, TEXT);
    }
}

static void draw_pause(const cb_scene *scene, const cb_brush *brush)
{
    const cb_area screen = cb_area_of(scene->layout.screen), room = cb_area_of(scene->layout.room);
    const double width = fmax(screen.width, fmin(room.width, 160));
    char key[CB_KEY_NAME_SIZE], advice[64] = "Click to resume";
    if (cb_scene_key_name(scene, CB_ACTION_CALL, key))
        snprintf(advice, sizeof advice, "Press %s to resume", key);
    card note = {.size =
                     (int)cb_min(text_size(&scene->layout), cb_lettering_sharp_size(width / 13))};
    add_text(&note, "Paused", width);
    add_text(&note, advice, width);
    draw_card(brush, &note, cb_area_centre(screen));
}

/* Moves `corner` left, to where the next one ends. */
static void draw_badge(const cb_brush *brush, cb_brush_point *corner, const char *text, int size,
                       uint32_t colour)
{
    const double width = round(cb_lettering_width(text, size)) + size, height = round(size * 1.4);
    const cb_area area = {corner->x - width, corner->y, width, height};
    cb_brush_fill(brush, (cb_slab){area, size, size}, colour, colour);
    cb_lettering_centre(brush, text, cb_area_centre(area), size, TEXT);
    corner->x -= width + round(size / 3.0);
}

/* On the phone's brow, where it hides nothing of the picture. */
static void draw_frozen(const cb_scene *scene, const cb_brush *brush)
{
    const cb_layout *layout = &scene->layout;
    const double height = round(layout->screen.top - layout->glass.y - 3 * layout->rise);
    const int size = cb_lettering_sharp_size(height * 0.65);
    char key[CB_KEY_NAME_SIZE], text[64] = "Frozen";
    if (cb_scene_key_name(scene, CB_ACTION_FREEZE, key))
        snprintf(text, sizeof text, "Frozen: %s plays", key);
    const double width = round(cb_lettering_width(text, size)) + 2 * size;
    const cb_area area = {round(cb_area_centre(layout->glass).x - width / 2),
                          layout->screen.top - height, width, height};
    cb_brush_fill(brush, (cb_slab){area, size / 2.0, 0}, CB_FROST, CB_FROST);
    cb_lettering_centre(brush, text, cb_area_centre(area), size, CARD | 0xff000000u);
}

static void draw_badges(const cb_scene *scene, const cb_brush *brush)
{
    const int size = cb_lettering_sharp_size(text_size(&scene->layout) * 0.85);
    const double margin = round(size / 3.0);
    cb_brush_point corner = {scene->layout.room.right - margin, scene->layout.room.top + margin};
    char speed[32];
    snprintf(speed, sizeof speed, "%g×", scene->speed);
    if (scene->is_frozen && scene->layout.has_body)
        draw_frozen(scene, brush);
    else if (scene->is_frozen)
        draw_badge(brush, &corner, "Frozen", size, BADGE);
    if (scene->is_recording)
        draw_badge(brush, &corner, "GIF", size, RECORDING);
    if (scene->speed != 1)
        draw_badge(brush, &corner, speed, size, BADGE);
    if (scene->is_muted)
        draw_badge(brush, &corner, "Muted", size, BADGE);
}

static void draw_toast(const cb_scene *scene, const cb_brush *brush)
{
    const cb_rect room = scene->layout.room;
    card note = {.size = text_size(&scene->layout)};
    add_text(&note, scene->toast, room.right - room.left);
    /* Clear of the soft keys' labels, which are at the bottom of a bare screen. */
    const double middle = scene->layout.has_body ? room.bottom - 0.4 * note.size - note.height / 2
                                                 : room.top + 2 * note.size + note.height / 2;
    draw_card(brush, &note, (cb_brush_point){(room.left + room.right) / 2.0, middle});
}

void cb_draw_notices(const cb_scene *scene, const cb_brush *brush)
{
    if (!scene->help_page) {
        if (scene->is_paused)
            draw_pause(scene, brush);
        draw_badges(scene, brush);
    }
    if (*scene->toast)
        draw_toast(scene, brush);
}
