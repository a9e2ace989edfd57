/* Left and right choose a part of the date. Fire opens it, and then up and down change it. */
#include <midp/date_field.h>

#include <stdio.h>
#include <string.h>

#include "api/lcdui/screens/item.h"
#include "core/clock.h"

enum { YEAR, MONTH, DAY, HOUR, MINUTE, PART_COUNT };

static const struct {
    int field, least, most, digits;
    const char *before;
} parts[PART_COUNT] = {
    {MIDP_CALENDAR_YEAR, 1, 9999, 4, ""},  {MIDP_CALENDAR_MONTH, 0, 11, 2, "-"},
    {MIDP_CALENDAR_DATE, 1, 31, 2, "-"},   {MIDP_CALENDAR_HOUR_OF_DAY, 0, 23, 2, ""},
    {MIDP_CALENDAR_MINUTE, 0, 59, 2, ":"},
};
static const int epoch[PART_COUNT] = {1970, 0, 1, 0, 0};

struct midp_date_field {
    midp_item item;
    midp_calendar *calendar; /* held; only for converting */
    int mode, values[PART_COUNT];
    bool has_value, is_open;
    int part; /* that the keys change */
};

static void finalize_field(void *object)
{
    cb_drop(((midp_date_field *)object)->calendar);
}

static const cb_class field_class = {.name = "DateField",
                                     .base = &cb_item_class,
                                     .finalize = finalize_field,
                                     .java = &midp_date_field_class};

static bool shows(const midp_date_field *field, int part)
{
    return part >= 0 && part < PART_COUNT &&
           field->mode & (part < HOUR ? MIDP_DATE_FIELD_DATE : MIDP_DATE_FIELD_TIME);
}

static void drop_hidden_parts(midp_date_field *field)
{
    for (int part = 0; part < PART_COUNT; part++)
        if (!shows(field, part))
            field->values[part] = epoch[part];
    if (!shows(field, field->part))
        field->part = shows(field, YEAR) ? YEAR : HOUR;
}

static void take_time(midp_date_field *field, int64_t time)
{
    midp_calendar_set_time_in_millis(field->calendar, time);
    for (int part = 0; part < PART_COUNT; part++)
        field->values[part] = midp_calendar_get(field->calendar, parts[part].field);
    field->has_value = true;
}

static midp_calendar *calendar_at(const midp_date_field *field, const int *values)
{
    midp_calendar_set_time_in_millis(field->calendar, 0);
    for (int part = 0; part < PART_COUNT; part++)
        midp_calendar_set(field->calendar, parts[part].field, values[part]);
    return field->calendar;
}

static int days_in_month(const midp_date_field *field)
{
    const int last_day[PART_COUNT] = {field->values[YEAR], field->values[MONTH] + 1, 0};
    return midp_calendar_get(calendar_at(field, last_day), MIDP_CALENDAR_DATE);
}

/* Where a part's digits go, from the content's corner. The time takes a second line if it must. */
static cb_rect box_of(const midp_date_field *field, int wanted, int width)
{
    const cb_style style = cb_style_current();
    const int digit = midp_font_char_width(style.font, '0'), edge = style.inset + 2;
    const int time_width = 5 * digit + midp_font_char_width(style.font, ':');
    cb_rect box = {edge, edge, edge, edge + style.line};
    for (int part = shows(field, YEAR) ? YEAR : HOUR; part <= wanted; part++) {
        box.left = box.right + midp_font_string_width(style.font, parts[part].before);
        if (part == HOUR && shows(field, DAY) && box.left + time_width + edge > width)
            box = (cb_rect){edge, box.bottom, edge, box.bottom + style.line};
        else if (part == HOUR && shows(field, DAY))
            box.left += digit;
        box.right = box.left + parts[part].digits * digit;
    }
    return box;
}

static int field_height(midp_item *self, int width)
{
    const midp_date_field *field = (midp_date_field *)self;
    return box_of(field, shows(field, HOUR) ? MINUTE : DAY, width).bottom +
           cb_style_current().inset + 2;
}

static void paint_part(const midp_date_field *field, int part, midp_graphics *g, cb_rect at,
                       bool is_chosen)
{
    char digits[sizeof "-2147483648"] = "????";
    digits[parts[part].digits] = '\0';
    if (field->has_value)
        snprintf(digits, sizeof digits, "%0*d", parts[part].digits,
                 field->values[part] + (part == MONTH));
    midp_graphics_set_color(g, CB_THEME_INK);
    midp_graphics_draw_string(g, parts[part].before, at.left, at.top, MIDP_TOP | MIDP_RIGHT);
    if (is_chosen) {
        cb_fill_box(g, field->is_open ? at : (cb_rect){at.left, at.bottom - 1, at.right, at.bottom},
                    CB_THEME_HIGHLIGHT);
        midp_graphics_set_color(g, field->is_open ? CB_THEME_HIGHLIGHT_INK : CB_THEME_INK);
    }
    midp_graphics_draw_string(g, digits, (at.left + at.right) / 2, at.top, MIDP_TOP | MIDP_HCENTER);
}

static void paint_field(midp_item *self, midp_graphics *g, cb_rect box, bool has_focus)
{
    const midp_date_field *field = (midp_date_field *)self;
    const int width = box.right - box.left;
    box.bottom = box.top + field_height(self, width);
    cb_draw_field_frame(g, box, has_focus);
    const cb_rect clip = cb_narrow_clip(g, box);
    for (int part = 0; part < PART_COUNT; part++) {
        const cb_rect at = box_of(field, part, width);
        if (shows(field, part))
            paint_part(field, part, g,
                       (cb_rect){box.left + at.left, box.top + at.top, box.left + at.right,
                                 box.top + at.bottom},
                       has_focus && part == field->part);
    }
    cb_set_clip(g, clip);
}

static bool is_interactive(const midp_item *self)
{
    (void)self;
    return true;
}

static void focus_moved(midp_item *self, int direction)
{
    (void)direction;
    ((midp_date_field *)self)->is_open = false;
}

/* An empty field starts from now. */
static cb_outcome open_field(midp_date_field *field)
{
    field->is_open = true;
    if (field->has_value)
        return CB_MOVED;
    take_time(field, cb_clock_wall_time());
    drop_hidden_parts(field);
    return CB_CHANGED;
}

static cb_outcome turn(midp_date_field *field, int step)
{
    const int least = parts[field->part].least;
    const int most = field->part == DAY ? days_in_month(field) : parts[field->part].most;
    const int value = field->values[field->part] + step;
    field->values[field->part] = value < least ? most : value > most ? least : value;
    field->values[DAY] = (int)cb_min(field->values[DAY], days_in_month(field));
    return CB_CHANGED;
}

static cb_outcome press_field(midp_item *self, cb_key key, bool is_held)
{
    (void)is_held;
    midp_date_field *field = (midp_date_field *)self;
    const int step = key == CB_KEY_UP || key == CB_KEY_RIGHT ? 1 : -1;
    if (key == CB_KEY_FIRE && !field->is_open)
        return open_field(field);
    if ((key == CB_KEY_UP || key == CB_KEY_DOWN) && field->is_open)
        return turn(field, step);
    if (key == CB_KEY_FIRE)
        field->is_open = false;
    else if ((key == CB_KEY_LEFT || key == CB_KEY_RIGHT) && shows(field, field->part + step))
        field->part += step;
    else
        return CB_IGNORED;
    return CB_MOVED;
}

/* A click opens a part, and each further click on it adds one. */
static cb_outcome point_at_field(midp_item *self, int x, int y)
{
    midp_date_field *field = (midp_date_field *)self;
    for (int part = 0; part < PART_COUNT; part++) {
        const cb_rect at = box_of(field, part, self->box.right - self->box.left);
        if (!shows(field, part) || cb_rect_is_empty(cb_rect_cut(at, x, y, 1, 1)))
            continue;
        if (field->is_open && part == field->part)
            return turn(field, 1);
        field->part = part;
    }
    return open_field(field);
}

static cb_soft_key soft_key(const midp_item *self)
{
    (void)self;
    return CB_SOFT_SELECT;
}

static const cb_item_methods field_methods = {
    .height = field_height,
    .paint = paint_field,
    .is_interactive = is_interactive,
    .focus_moved = focus_moved,
    .key = press_field,
    .point = point_at_field,
    .soft_key = soft_key,
};

static bool set_mode(const char *function, midp_date_field *field, int mode)
{
    if (mode < MIDP_DATE_FIELD_DATE || mode > MIDP_DATE_FIELD_DATE_TIME) {
        cb_fail(function, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not an input mode", mode);
        return false;
    }
    field->mode = mode;
    drop_hidden_parts(field);
    cb_item_changed(&field->item);
    return true;
}

midp_date_field *midp_date_field_new(const char *label, int mode)
{
    return midp_date_field_new_with_zone(label, mode, NULL);
}

midp_date_field *midp_date_field_new_with_zone(const char *label, int mode, midp_time_zone *zone)
{
    midp_calendar *calendar =
        zone ? midp_calendar_get_instance_with_zone(zone) : midp_calendar_get_instance();
    midp_date_field *field =
        calendar ? cb_item_new(&field_class, sizeof *field, &field_methods, label) : NULL;
    if (field)
        field->calendar = cb_hold(calendar);
    midp_release(calendar);
    if (field && set_mode("midp_date_field_new", field, mode))
        return field;
    midp_release(field);
    return NULL;
}

midp_date *midp_date_field_get_date(const midp_date_field *field)
{
    return CB_CHECK(field, field_class) && field->has_value
               ? midp_calendar_get_time(calendar_at(field, field->values))
               : NULL;
}

void midp_date_field_set_date(midp_date_field *field, const midp_date *date)
{
    const int64_t refusals = cb_errors_last()->count;
    const int64_t time = CB_CHECK(field, field_class) && date ? midp_date_get_time(date) : 0;
    if (cb_errors_last()->count != refusals)
        return;
    take_time(field, time);
    const bool is_epoch = memcmp(field->values, epoch, HOUR * sizeof *epoch) == 0;
    field->has_value = date && (is_epoch || shows(field, YEAR));
    field->is_open &= field->has_value;
    drop_hidden_parts(field);
    cb_item_repaint(&field->item);
}

int midp_date_field_get_input_mode(const midp_date_field *field)
{
    return CB_CHECK(field, field_class) ? field->mode : 0;
}

midp_status midp_date_field_set_input_mode(midp_date_field *field, int mode)
{
    return CB_CHECK(field, field_class) && set_mode(__func__, field, mode) ? MIDP_OK
                                                                           : midp_last_error();
}

midp_date_field *(midp_as_date_field)(const midp_item *item)
{
    return CB_CAST(item, field_class);
}
