#include <midp/alert.h>

#include <midp/display.h>
#include <midp/gauge.h>
#include <midp/image_item.h>
#include <midp/keys.h>
#include <midp/string_item.h>

#include "api/lcdui/display/painter.h"
#include "api/lcdui/display/shown.h"
#include "api/lcdui/screens/alert_type.h"
#include "api/lcdui/screens/screen.h"
#include "core/agenda.h"
#include "core/events.h"
#include "core/reset.h"

enum { DEFAULT_TIMEOUT_MS = 2000 };

/* The screen's items. Only the last may be absent. */
enum { SIGN, PICTURE, MESSAGE, INDICATOR };

struct midp_alert {
    cb_screen screen;
    int type, timeout;
    midp_displayable *next; /* held */
};

static void finalize_alert(void *object)
{
    cb_drop(((midp_alert *)object)->next);
}

static const cb_class alert_class = {.name = "Alert",
                                     .base = &cb_screen_class,
                                     .finalize = finalize_alert,
                                     .java = &midp_alert_class};

/* MIDP gives DISMISS_COMMAND no label, so another stands for it on the bar. */
static midp_command dismiss_command = CB_STATIC_COMMAND("", MIDP_COMMAND_OK);
static midp_command ok_command = CB_STATIC_COMMAND("OK", MIDP_COMMAND_OK);

static midp_image_item *picture_of(const midp_alert *alert)
{
    return midp_as_image_item(alert->screen.items[PICTURE]);
}

static midp_string_item *message_of(const midp_alert *alert)
{
    return midp_as_string_item(alert->screen.items[MESSAGE]);
}

/* The sign is shown only where there is no image, and where it will not make the text scroll. */
static void lay_out(midp_alert *alert)
{
    cb_screen *screen = &alert->screen;
    const cb_style style = cb_style_current();
    int spare = cb_screen_content_height(&screen->displayable) - cb_alert_sign_side();
    for (int i = MESSAGE; i < screen->count; i++)
        spare -=
            cb_item_preferred_height(screen->items[i], cb_item_preferred_width(screen->items[i])) +
            style.gap;
    const bool has_sign = spare >= 0 && !midp_image_item_get_image(picture_of(alert));
    cb_alert_sign_show(screen->items[SIGN], has_sign ? alert->type : MIDP_ALERT_TYPE_NONE);
    cb_screen_lay_out(screen);
}

static bool is_timed(midp_alert *alert)
{
    lay_out(alert);
    return alert->timeout != MIDP_ALERT_FOREVER && alert->screen.displayable.command_count < 2 &&
           cb_screen_max_scroll(&alert->screen) == 0;
}

/* The timer of the Alert that is shown. It runs out once for each showing. */

static void ring_timer(void *context);
static cb_alarm timer = {.ring = ring_timer};
static enum { TIMER_READY, TIMER_RUNG, TIMER_SPENT } timer_state;

void cb_alert_timer_reset(void)
{
    cb_alarm_cancel(&timer);
    timer_state = TIMER_READY;
}

static void keep_time(midp_displayable *self)
{
    midp_alert *alert = (midp_alert *)self;
    if (self != cb_display_shown() || timer_state != TIMER_READY)
        return;
    if (!is_timed(alert))
        cb_alarm_cancel(&timer);
    else if (!timer.is_set)
        cb_alarm_set(&timer, cb_clock_after(alert->timeout), CB_PHASE_WORK);
}

static void restart_timer(midp_displayable *self)
{
    if (self != cb_display_shown())
        return;
    cb_alert_timer_reset();
    keep_time(self);
}

static bool run_command(midp_displayable *self, midp_command *command)
{
    midp_alert *alert = (midp_alert *)self;
    cb_alarm_cancel(&timer);
    timer_state = TIMER_SPENT;
    if (!self->listener)
        midp_display_set_current(alert->next);
    cb_displayable_tell_listener(self, command == &ok_command ? &dismiss_command : command,
                                 command->label);
    return true;
}

static void time_out(const cb_event *event)
{
    (void)event;
    midp_displayable *shown = cb_display_shown();
    if (timer_state != TIMER_RUNG || !midp_as_alert(shown))
        return;
    timer_state = TIMER_READY;
    if (is_timed(midp_as_alert(shown)))
        run_command(shown, shown->command_count > 0 ? shown->commands[0] : &ok_command);
}

static void ring_timer(void *context)
{
    (void)context;
    timer_state = TIMER_RUNG;
    cb_events_post((cb_event){.deliver = time_out});
}

static void hide(midp_displayable *self)
{
    cb_alert_timer_reset();
    cb_screen_hide(self);
}

/* Whatever can make an Alert scroll also has it painted. */
static void paint(midp_displayable *self, midp_graphics *g)
{
    lay_out((midp_alert *)self);
    keep_time(self);
    cb_screen_paint(self, g);
}

static void press(midp_displayable *self, cb_touch touch, cb_key key)
{
    const bool is_fire = cb_device_current()->game_actions[key] == MIDP_ACTION_FIRE;
    if (is_fire && touch == CB_PRESSED && self->command_count == 0)
        run_command(self, &ok_command);
    else
        cb_screen_key(self, touch, key);
}

/* An Alert that replaces another takes over its way back. */
static void take_way_back(midp_displayable *self, midp_displayable *previous)
{
    midp_alert *alert = (midp_alert *)self;
    const midp_alert *other = midp_as_alert(previous);
    alert->next = cb_exchange(alert->next, other ? other->next : previous);
    alert->screen.scroll = 0;
    cb_painter_repaint_all(self);
    restart_timer(self);
}

static void count_commands(midp_displayable *self, const midp_command *removed)
{
    (void)removed;
    keep_time(self);
}

static int offer_ok(const midp_displayable *self, midp_command **commands, int room)
{
    (void)room;
    commands[0] = &ok_command;
    return self->command_count == 0;
}

static const cb_displayable_methods alert_methods = {
    .show = restart_timer,
    .hide = hide,
    .paint = paint,
    .key = press,
    .pointer = cb_screen_pointer,
    .command = run_command,
    .requested = take_way_back,
    .commands_changed = count_commands,
    .own_commands = offer_ok,
    .content_height = cb_screen_content_height,
};

midp_alert *midp_alert_new(const char *title)
{
    return midp_alert_new_with_text(title, NULL, NULL, MIDP_ALERT_TYPE_NONE);
}

midp_alert *midp_alert_new_with_text(const char *title, const char *text, midp_image *image,
                                     int type)
{
    if (!cb_check_alert_type(__func__, type))
        return NULL;
    const int centred = MIDP_ITEM_LAYOUT_CENTER | MIDP_ITEM_LAYOUT_2; /* and so are later rows */
    midp_alert *alert =
        cb_screen_new(&alert_class, sizeof *alert, &alert_methods, CB_PAGE_CENTRED, title);
    if (!alert || !cb_screen_append_new(&alert->screen, cb_alert_sign_new()) ||
        !cb_screen_append_new(&alert->screen, midp_image_item_new(NULL, image, centred, NULL)) ||
        !cb_screen_append_new(&alert->screen, midp_string_item_new(NULL, text))) {
        midp_release(alert);
        return NULL;
    }
    alert->screen.displayable.implicit_command = &dismiss_command;
    alert->type = type;
    alert->timeout = DEFAULT_TIMEOUT_MS;
    return alert;
}

midp_command *midp_alert_dismiss_command(void)
{
    return &dismiss_command;
}

int midp_alert_get_default_timeout(const midp_alert *alert)
{
    return CB_CHECK(alert, alert_class) ? DEFAULT_TIMEOUT_MS : 0;
}

midp_status midp_alert_set_timeout(midp_alert *alert, int timeout)
{
    if (!CB_CHECK(alert, alert_class))
        return midp_last_error();
    if (timeout <= 0 && timeout != MIDP_ALERT_FOREVER)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a timeout", timeout);
    alert->timeout = timeout;
    restart_timer(&alert->screen.displayable);
    return MIDP_OK;
}

int midp_alert_get_timeout(const midp_alert *alert)
{
    if (!CB_CHECK(alert, alert_class))
        return 0;
    return is_timed((midp_alert *)alert) ? alert->timeout : MIDP_ALERT_FOREVER;
}

midp_status midp_alert_set_type(midp_alert *alert, int type)
{
    if (!CB_CHECK(alert, alert_class) || !cb_check_alert_type(__func__, type))
        return midp_last_error();
    alert->type = type;
    cb_painter_repaint_all(&alert->screen.displayable);
    return MIDP_OK;
}

int midp_alert_get_type(const midp_alert *alert)
{
    return CB_CHECK(alert, alert_class) ? alert->type : MIDP_ALERT_TYPE_NONE;
}

midp_status midp_alert_set_string(midp_alert *alert, const char *text)
{
    return CB_CHECK(alert, alert_class) ? midp_string_item_set_text(message_of(alert), text)
                                        : midp_last_error();
}

const char *midp_alert_get_string(const midp_alert *alert)
{
    return CB_CHECK(alert, alert_class) ? midp_string_item_get_text(message_of(alert)) : NULL;
}

midp_status midp_alert_set_image(midp_alert *alert, midp_image *image)
{
    return CB_CHECK(alert, alert_class) ? midp_image_item_set_image(picture_of(alert), image)
                                        : midp_last_error();
}

midp_image *midp_alert_get_image(const midp_alert *alert)
{
    return CB_CHECK(alert, alert_class) ? midp_image_item_get_image(picture_of(alert)) : NULL;
}

static bool is_bare(const midp_item *item)
{
    return !item->screen && !cb_item_takes_focus(item) && !item->label && !item->listener &&
           item->layout == MIDP_ITEM_LAYOUT_DEFAULT && item->locked_width < 0 &&
           item->locked_height < 0;
}

midp_status midp_alert_set_indicator(midp_alert *alert, midp_gauge *indicator)
{
    if (!CB_CHECK(alert, alert_class) || (indicator && !CB_CHECK(indicator, cb_gauge_class)))
        return midp_last_error();
    if (indicator && !is_bare(midp_as_item(indicator)))
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION,
                       "an indicator must be a bare, unused Gauge that is not interactive");
    if (alert->screen.count > INDICATOR)
        cb_screen_remove(&alert->screen, INDICATOR);
    if (indicator && !cb_screen_insert(&alert->screen, INDICATOR, midp_as_item(indicator)))
        return midp_last_error();
    return MIDP_OK;
}

midp_gauge *midp_alert_get_indicator(const midp_alert *alert)
{
    if (!CB_CHECK(alert, alert_class) || alert->screen.count <= INDICATOR)
        return NULL;
    return midp_as_gauge(alert->screen.items[INDICATOR]);
}

midp_status(midp_display_set_current_alert)(midp_alert *alert, midp_displayable *next)
{
    if (!CB_CHECK(alert, alert_class) || !CB_CHECK(next, cb_displayable_class))
        return midp_last_error();
    if (midp_as_alert(next))
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "an Alert cannot lead to an Alert");
    cb_hold(next); /* the Alert may be all that keeps it alive */
    const midp_status status = midp_display_set_current(alert);
    cb_drop(alert->next);
    alert->next = next;
    return status;
}

midp_alert *(midp_as_alert)(const midp_displayable *displayable)
{
    return CB_CAST(displayable, alert_class);
}
