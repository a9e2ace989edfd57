#include "api/lcdui/screens/alert_type.h"

#include <midp/alert.h>
#include <midp/manager.h>

enum { GLYPH_SIDE = 7, BEEP_VOLUME = 60 };

static const struct {
    int note, duration_ms;
    int colour;
    char glyph[GLYPH_SIDE * GLYPH_SIDE + 1];
} types[] = {
    [MIDP_ALERT_TYPE_INFO] = {81, 80, CB_THEME_HIGHLIGHT,
                              "...#..."
                              "......."
                              "..##..."
                              "...#..."
                              "...#..."
                              "...#..."
                              "..###.."},
    [MIDP_ALERT_TYPE_WARNING] = {69, 200, CB_THEME_CAUTION,
                                 "...#..."
                                 "...#..."
                                 "...#..."
                                 "...#..."
                                 "...#..."
                                 "......."
                                 "...#..."},
    [MIDP_ALERT_TYPE_ERROR] = {57, 300, CB_THEME_BAD,
                               "......."
                               ".#...#."
                               "..#.#.."
                               "...#..."
                               "..#.#.."
                               ".#...#."
                               "......."},
    [MIDP_ALERT_TYPE_ALARM] = {93, 500, CB_THEME_CAUTION,
                               "...#..."
                               "..###.."
                               "..###.."
                               "..###.."
                               ".#####."
                               "......."
                               "...#..."},
    [MIDP_ALERT_TYPE_CONFIRMATION] = {88, 80, CB_THEME_GOOD,
                                      "......."
                                      "......#"
                                      ".....#."
                                      "#...#.."
                                      ".#.#..."
                                      "..#...."
                                      "......."},
};

bool cb_check_alert_type(const char *function, int type)
{
    if (type >= MIDP_ALERT_TYPE_NONE && type < CB_COUNT(types))
        return true;
    cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not an alert type", type);
    return false;
}

struct midp_alert_type {
    cb_object object;
};

static const cb_class type_class = {.name = "AlertType", .java = &midp_alert_type_class};
static midp_alert_type objects[] = {{CB_STATIC_OBJECT(type_class)},
                                    {CB_STATIC_OBJECT(type_class)},
                                    {CB_STATIC_OBJECT(type_class)},
                                    {CB_STATIC_OBJECT(type_class)},
                                    {CB_STATIC_OBJECT(type_class)}};

midp_alert_type *midp_alert_type_from_int(int type)
{
    return type != MIDP_ALERT_TYPE_NONE && cb_check_alert_type(__func__, type) ? &objects[type - 1]
                                                                               : NULL;
}

int midp_alert_type_to_int(const midp_alert_type *type)
{
    return type && CB_CHECK(type, type_class) ? (int)(type - objects) + 1 : MIDP_ALERT_TYPE_NONE;
}

bool midp_alert_type_play_sound(int type)
{
    if (type == MIDP_ALERT_TYPE_NONE)
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "NONE has no sound");
    return type != MIDP_ALERT_TYPE_NONE && cb_check_alert_type(__func__, type) &&
           midp_manager_play_tone(types[type].note, types[type].duration_ms, BEEP_VOLUME) ==
               MIDP_OK;
}

typedef struct {
    midp_item item;
    int type;
} alert_sign;

static const cb_class sign_class = {.name = "AlertType", .base = &cb_item_class};

/* The side of one dot of a glyph, in pixels. */
static int dot_side(void)
{
    return cb_clamp(cb_style_current().line / 6, 1, 3);
}

int cb_alert_sign_side(void)
{
    return (GLYPH_SIDE + 6) * dot_side();
}

static int sign_height(midp_item *self, int width)
{
    (void)width;
    return ((alert_sign *)self)->type == MIDP_ALERT_TYPE_NONE ? 0 : cb_alert_sign_side();
}

static void paint_sign(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    (void)has_focus;
    const int type = ((alert_sign *)self)->type, side = cb_alert_sign_side(), dot = dot_side();
    if (type == MIDP_ALERT_TYPE_NONE)
        return;
    box.left = (box.left + box.right - side) / 2;
    box.right = box.left + side;
    cb_fill_disc(g, box, types[type].colour);
    midp_graphics_set_color(g, CB_THEME_HIGHLIGHT_INK);
    for (int i = 0; i < GLYPH_SIDE * GLYPH_SIDE; i++) {
        const int x = box.left + (3 + i % GLYPH_SIDE) * dot,
                  y = box.top + (3 + i / GLYPH_SIDE) * dot;
        if (types[type].glyph[i] == '#')
            midp_graphics_fill_rect(g, x - dot / 2, y, dot + dot / 2 * 2, dot);
    }
}

static const cb_item_methods sign_methods = {.height = sign_height, .paint = paint_sign};

midp_item *cb_alert_sign_new(void)
{
    return cb_item_new(&sign_class, sizeof(alert_sign), &sign_methods, NULL);
}

void cb_alert_sign_show(midp_item *sign, int type)
{
    if (((alert_sign *)sign)->type == type)
        return;
    ((alert_sign *)sign)->type = type;
    cb_item_changed(sign);
}
