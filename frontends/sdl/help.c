/* The list of every key, made from the bindings in force, and split into pages if it must be. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "frontends/sdl/lettering.h"
#include "frontends/sdl/scene.h"

enum { WHAT, KEYS, PAD, COLUMN_COUNT };
enum { CELL_SIZE = 96, SPARE_ROWS = 4 };

#define ROW_PITCH 1.45

typedef struct {
    char cells[CB_ACTION_COUNT + 1][COLUMN_COUNT][CELL_SIZE]; /* the headings come first */
    int row_count;
    int column_count, most_names; /* a narrow window gets less detail */
    int size;                     /* of the lettering */
    double widths[COLUMN_COUNT];
    double width;
    int rows_per_page, page_count;
} table;

static void describe(const cb_bindings *bindings, int action, int most_names,
                     char row[COLUMN_COUNT][CELL_SIZE])
{
    snprintf(row[WHAT], CELL_SIZE, "%s", cb_action_help(action));
    cb_bindings_describe(bindings, CB_KEYBOARD, action, most_names, row[KEYS], CELL_SIZE);
    cb_bindings_describe(bindings, CB_GAMEPAD, action, most_names, row[PAD], CELL_SIZE);
}

static bool has_plain_digits(const cb_bindings *bindings)
{
    for (int digit = CB_KEY_0; digit <= CB_KEY_9; digit++) {
        char row[COLUMN_COUNT][CELL_SIZE], plain[CELL_SIZE];
        describe(bindings, digit, CB_MOST_BINDINGS, row);
        snprintf(plain, sizeof plain, "%d, Keypad %d", digit, digit);
        if (*row[PAD] || strcmp(row[KEYS], plain) != 0)
            return false;
    }
    return true;
}

static void add_row(table *help, const char *what, const char *keys, const char *pad)
{
    const char *texts[] = {what, keys, pad};
    for (int column = 0; column < COLUMN_COUNT; column++)
        snprintf(help->cells[help->row_count][column], CELL_SIZE, "%s", texts[column]);
    help->row_count++;
}

static void add_actions(table *help, const cb_scene *scene, int first, int last)
{
    for (int action = first; action <= last; action++)
        if (action != CB_ACTION_HOME || scene->is_launcher)
            describe(scene->bindings, action, help->most_names, help->cells[help->row_count++]);
}

static void measure(table *help, int size, double height)
{
    help->size = size;
    help->width = 0;
    for (int column = 0; column < help->column_count; column++) {
        double widest = 0;
        for (int row = 0; row < help->row_count; row++)
            widest = fmax(widest, cb_lettering_width(help->cells[row][column], size));
        help->width += help->widths[column] = round(widest) + size;
    }
    help->rows_per_page = (int)fmax(height / round(size * ROW_PITCH) - SPARE_ROWS, 1);
    help->page_count = (help->row_count - 2) / help->rows_per_page + 1;
}

/* False if it is too wide even in the smallest letters. */
static bool try_table(table *help, const cb_scene *scene, int column_count, int most_names)
{
    help->column_count = column_count;
    help->most_names = most_names;
    help->row_count = 0;
    add_row(help, "Controls", "Keyboard", "Gamepad");
    add_actions(help, scene, CB_KEY_UP, CB_KEY_CLEAR);
    if (has_plain_digits(scene->bindings))
        add_row(help, "Digits", most_names > 1 ? "0 to 9, Keypad 0 to 9" : "0 to 9", "");
    else
        add_actions(help, scene, CB_KEY_0, CB_KEY_9);
    add_actions(help, scene, CB_KEY_STAR, CB_KEY_POUND);
    add_actions(help, scene, CB_KEY_COUNT,
                (scene->is_exported ? CB_ACTION_SLOWER : CB_ACTION_COUNT) - 1);

    const cb_area room = cb_area_of(scene->layout.room);
    const int smallest = cb_lettering_sharp_size(0);
    measure(help, cb_lettering_sharp_size(fmax(room.height / 40, 12)), room.height);
    while (help->size > smallest && help->width + help->size > room.width)
        measure(help, cb_lettering_sharp_size(help->size - 1), room.height);
    return help->width <= room.width;
}

static void make_table(table *help, const cb_scene *scene)
{
    if (!try_table(help, scene, COLUMN_COUNT, CB_MOST_BINDINGS) &&
        !try_table(help, scene, COLUMN_COUNT, 1))
        try_table(help, scene, PAD, 1);
}

int cb_help_page_count(const cb_scene *scene)
{
    table help;
    make_table(&help, scene);
    return help.page_count;
}

static void draw_row(const cb_brush *brush, const table *help, int row, cb_area area)
{
    static const uint32_t colours[] = {0xffb4c0d4u, 0xffffffffu, 0xff9fd0a8u};
    if (row % 2)
        cb_brush_fill(brush, (cb_slab){area, help->size / 3.0, help->size / 3.0}, 0x10ffffffu,
                      0x10ffffffu);
    cb_brush_point pen = {area.x + help->size / 2.0, cb_area_centre(area).y};
    for (int column = 0; column < help->column_count; column++) {
        cb_lettering_draw(brush, help->cells[row][column], pen, help->size,
                          row == 0 ? 0xff5cb6ffu : colours[column]);
        pen.x += help->widths[column];
    }
}

void cb_draw_help(const cb_scene *scene, const cb_brush *brush)
{
    table help;
    make_table(&help, scene);
    const int pages = help.page_count, page = (int)cb_min(scene->help_page, pages);
    const int first = 1 + (page - 1) * help.rows_per_page;
    const int count = (int)cb_min(help.row_count - first, help.rows_per_page);

    const cb_area room = cb_area_of(scene->layout.room);
    const cb_brush_point centre = cb_area_centre(room);
    const double pitch = round(help.size * ROW_PITCH), height = (count + 2.5) * pitch;
    cb_area row = {fmax(round(centre.x - help.width / 2), room.x), round(centre.y - height / 2),
                   help.width, pitch};
    const cb_slab panel =
        cb_slab_inset((cb_slab){.area = {row.x, row.y, row.width, height}}, -round(pitch / 2));
    cb_brush_fill(brush, (cb_slab){.area = room}, 0xa0080b12u, 0xa0080b12u);
    cb_brush_fill(brush, cb_slab_inset(panel, -1), 0xff55658au, 0xff55658au);
    cb_brush_fill(brush, panel, 0xff1f293cu, 0xff141a27u);

    draw_row(brush, &help, 0, row);
    for (int i = 0; i < count; i++) {
        row.y += pitch;
        draw_row(brush, &help, first + i, row);
    }
    char key[CB_KEY_NAME_SIZE], footer[CELL_SIZE];
    const char *way = cb_scene_key_name(scene, CB_ACTION_HELP, key) ? key : "A click";
    if (page < pages)
        snprintf(footer, sizeof footer, "%s shows more (%d of %d)", way, page, pages);
    else
        snprintf(footer, sizeof footer, "%s closes this", way);
    cb_lettering_centre(brush, footer, (cb_brush_point){centre.x, row.y + 2 * pitch}, help.size,
                        0xff8d9bb4u);
}
