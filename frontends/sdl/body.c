/* The phone itself: a silver shell, a pane of dark glass around the screen, and the keys. */
#include <math.h>
#include <stdio.h>

#include "base/log.h"
#include "frontends/sdl/lettering.h"
#include "frontends/sdl/scene.h"
#include "frontends/sdl/symbols.h"

#define INK 0xff222c3du
#define FAINT_INK 0xff66738au
#define LIT_INK 0xffffffffu
#define LIT_TOP 0xff2f86f0u
#define LIT_BOTTOM 0xff5cb6ffu
#define GLOW 0xa03d9bffu
#define CALL_GREEN 0xff1c9a4bu
#define HOME_RED 0xffd8403au

static void draw_buzz(const cb_layout *layout, const cb_brush *brush)
{
    static const cb_brush_point arc[] = {{-.12, -1}, {-.03, -.5}, {0, 0}, {-.03, .5}, {-.12, 1}};
    const cb_brush_point centre = cb_area_centre(layout->body);
    for (int side = -1; side <= 1; side += 2) {
        for (int ring = 1; ring <= 2; ring++) {
            const double reach = layout->body.width / 2 + (1 + 2.5 * ring) * layout->unit;
            cb_brush_stroke(brush, (cb_brush_point){centre.x + side * reach, centre.y},
                            side * (13 - 4 * ring) * layout->unit, arc, CB_COUNT(arc),
                            0.8 * layout->unit, 0xd0a9d3ffu);
        }
    }
}

static void draw_shell(const cb_layout *layout, const cb_brush *brush)
{
    const double unit = layout->unit, rise = layout->rise;
    const cb_area body = layout->body;
    const cb_slab shell = {body, 6 * unit + 8 * rise, 6 * unit + 12 * rise};
    cb_brush_blur(brush, cb_slab_lowered(shell, 1.5 * rise), 9 * unit, 0x90000000u);

    const cb_slab volume = {
        {body.x - 0.9 * unit, body.y + 26 * unit, 3 * unit, 17 * unit}, unit, unit};
    const cb_slab power = {
        {body.x + body.width - 2.1 * unit, body.y + 30 * unit, 3 * unit, 9 * unit}, unit, unit};
    cb_brush_fill(brush, volume, 0xffaab4c4u, 0xff6d788bu);
    cb_brush_fill(brush, power, 0xffaab4c4u, 0xff6d788bu);

    /* A dark rim that brightens inwards reads as a rounded edge. */
    cb_brush_fill(brush, shell, 0xffaeb8c8u, 0xff5f6a7eu);
    cb_brush_blur(brush, cb_slab_inset(shell, 1.1 * unit), 1.8 * unit, 0xd0ffffffu);
    cb_brush_fill(brush, cb_slab_inset(shell, 1.7 * unit), 0xfff1f4f9u, 0xffbcc5d4u);
}

static void draw_glass(const cb_layout *layout, const cb_brush *brush)
{
    const double unit = layout->unit, rise = layout->rise;
    const cb_area area = layout->glass;
    const cb_slab glass = {area, 3 * unit + 7 * rise, 2 * unit + 3 * rise};
    cb_brush_fill(brush, cb_slab_lowered(glass, 0.4 * unit), 0x00ffffffu, 0xe0ffffffu);
    cb_brush_fill(brush, glass, 0xff070a10u, 0xff070a10u);
    cb_brush_fill(brush, cb_slab_inset(glass, 0.4 * unit), 0xff273145u, 0xff0e131du);

    const cb_rect screen = layout->screen;
    const cb_slab well = {.area = cb_area_of(screen)};
    cb_brush_fill(brush, cb_slab_inset(well, -round(0.6 * unit)), 0xff04060au, 0xff04060au);

    const double centre = cb_area_centre(area).x, brow = (area.y + screen.top) / 2;
    const cb_slab earpiece = {
        {centre - 10 * unit, brow - 1.2 * rise, 20 * unit, 2.4 * rise}, unit * 2, unit * 2};
    cb_brush_fill(brush, cb_slab_inset(earpiece, -0.3 * unit), 0xff3a465cu, 0xff77849cu);
    cb_brush_fill(brush, earpiece, 0xff020306u, 0xff151b27u);
    for (int hole = -5; hole <= 5; hole++) {
        const double radius = 0.35 * rise;
        const cb_area dot = {centre + hole * 1.6 * unit - radius, brow - radius, 2 * radius,
                             2 * radius};
        cb_brush_fill(brush, (cb_slab){dot, radius, radius}, 0xff4a566cu, 0xff4a566cu);
    }

    const cb_brush_point badge = {centre, (screen.bottom + area.y + area.height) / 2 - 0.2 * rise};
    cb_lettering_centre(brush, "candybar", badge, (int)fmax(4.8 * rise, 12), 0xffb4c0d4u);
}

static void draw_cap(const cb_brush *brush, cb_slab cap, double rise, bool is_lit)
{
    const double edge = fmax(round(0.25 * rise), 1);
    if (is_lit) {
        cb_brush_blur(brush, cb_slab_inset(cap, -0.5 * rise), 3 * rise, GLOW);
        cb_brush_fill(brush, cap, 0xff1b5fc0u, 0xff2f86f0u);
        cb_brush_fill(brush, cb_slab_inset(cap, edge), LIT_TOP, LIT_BOTTOM);
        return;
    }
    cb_brush_blur(brush, cb_slab_lowered(cap, 0.55 * rise), 1.3 * rise, 0x70303c54u);
    cb_brush_fill(brush, cap, 0xffaab4c5u, 0xff8793a8u);
    cb_brush_fill(brush, cb_slab_inset(cap, edge), 0xffffffffu, 0xffdde3edu);
}

static void draw_legend(const cb_brush *brush, int action, cb_area area, bool is_lit)
{
    static const char *const letters[CB_ACTION_COUNT] = {NULL,  NULL,  "abc",  "def", "ghi",
                                                         "jkl", "mno", "pqrs", "tuv", "wxyz"};
    static const uint32_t inks[CB_ACTION_COUNT] = {
        [CB_KEY_SOFT1] = LIT_TOP,      [CB_KEY_SOFT2] = LIT_TOP,    [CB_KEY_CLEAR] = FAINT_INK,
        [CB_ACTION_CALL] = CALL_GREEN, [CB_ACTION_HOME] = HOME_RED, [CB_ACTION_HELP] = FAINT_INK};
    const uint32_t ink = inks[action] ? inks[action] : INK;
    const double height = fmax(area.height * 0.43, 10);
    cb_brush_point centre = cb_area_centre(area);
    if (letters[action]) {
        const int size = (int)fmax(area.height * 0.42, 12);
        centre.x -= size * 0.95;
        cb_lettering_draw(
            brush, letters[action],
            (cb_brush_point){centre.x + height * 0.8, centre.y + height / 2 - size * 0.3}, size,
            is_lit ? LIT_INK : FAINT_INK);
    }
    cb_draw_symbol(brush, action, centre, height, is_lit ? LIT_INK : ink);
}

static void draw_direction_pad(const cb_scene *scene, const cb_layout *layout,
                               const cb_brush *brush)
{
    const double rise = layout->rise;
    const cb_slab ring = {layout->direction_pad, 9.5 * rise, 9.5 * rise};
    cb_brush_blur(brush, cb_slab_lowered(ring, 0.7 * rise), 1.8 * rise, 0x90303c54u);
    cb_brush_fill(brush, ring, 0xff141a26u, 0xff070a10u);
    cb_brush_fill(brush, cb_slab_inset(ring, 0.4 * rise), 0xff43506au, 0xff171e2cu);
    for (int key = CB_KEY_UP; key <= CB_KEY_RIGHT; key++) {
        const cb_slab side = cb_slab_inset((cb_slab){layout->keys[key], 4 * rise, 4 * rise}, rise);
        if (scene->is_lit[key]) {
            cb_brush_blur(brush, side, 3 * rise, GLOW);
            cb_brush_fill(brush, side, LIT_TOP, LIT_BOTTOM);
        }
        cb_draw_symbol(brush, key, cb_area_centre(side.area), 3.2 * rise,
                       scene->is_lit[key] ? LIT_INK : 0xffc3cddeu);
    }
    draw_cap(brush, (cb_slab){layout->keys[CB_KEY_FIRE], 3.8 * rise, 3.8 * rise}, rise,
             scene->is_lit[CB_KEY_FIRE]);
}

static void draw_hint(const cb_scene *scene, const cb_layout *layout, const cb_brush *brush)
{
    char key[CB_KEY_NAME_SIZE], hint[64];
    snprintf(hint, sizeof hint, "%s for help",
             cb_scene_key_name(scene, CB_ACTION_HELP, key) ? key : "Click ?");
    const cb_area last_row = layout->keys[CB_KEY_0];
    const double middle = (last_row.y + last_row.height + layout->body.y + layout->body.height) / 2;
    cb_lettering_centre(brush, hint,
                        (cb_brush_point){cb_area_centre(last_row).x, middle - 0.6 * layout->unit},
                        (int)fmax(3.6 * layout->rise, 12), 0xff505c72u);
}

void cb_draw_body(const cb_scene *scene, const cb_layout *layout, const cb_brush *brush)
{
    draw_shell(layout, brush);
    if (scene->shake)
        draw_buzz(layout, brush);
    draw_glass(layout, brush);
    draw_direction_pad(scene, layout, brush);
    for (int action = 0; action < CB_ACTION_COUNT; action++) {
        const cb_area area = layout->keys[action];
        if (area.width <= 0 || (action >= CB_KEY_UP && action <= CB_KEY_FIRE))
            continue;
        const double radius = area.height * 0.36;
        draw_cap(brush, (cb_slab){area, radius, radius}, layout->rise, scene->is_lit[action]);
        draw_legend(brush, action, area, scene->is_lit[action]);
    }
    draw_hint(scene, layout, brush);
}
