#include "api/lcdui/display/display.h"

#include <string.h>

#include <midp/display.h>

#include "api/lcdui/display/keypad.h"
#include "api/lcdui/display/options_menu.h"
#include "api/lcdui/display/painter.h"
#include "core/events.h"
#include "core/lifecycle.h"
#include "core/reset.h"

/* Each of the three is held. */
static struct {
    midp_displayable *requested; /* by a setCurrent that has yet to take effect */
    midp_displayable *current;
    midp_displayable *shown; /* the current one, while the midlet is in the foreground */
} display;

void cb_display_reset(void)
{
    memset(&display, 0, sizeof display);
    cb_shown_set(NULL);
}

static void hide(void)
{
    midp_displayable *leaving = display.shown;
    cb_shown_set(display.shown = NULL);
    cb_options_menu_close();
    cb_keypad_start_afresh();
    cb_painter_drop_pending();
    if (leaving->methods->hide)
        leaving->methods->hide(leaving);
    cb_drop(leaving);
}

static void show(midp_displayable *arriving)
{
    if (arriving->methods->prepare)
        arriving->methods->prepare(arriving);
    if (!cb_lifecycle_in_foreground())
        return;
    cb_shown_set(display.shown = cb_hold(arriving));
    cb_painter_repaint_all(arriving);
    if (arriving->methods->show)
        arriving->methods->show(arriving);
}

/* Brings what is shown into line with what is current, and with the lifecycle. */
static void settle(void)
{
    if (display.shown && (display.shown != display.current || !cb_lifecycle_in_foreground()))
        hide();
    if (!display.shown && display.current && cb_lifecycle_in_foreground())
        show(display.current);
}

/* A screen that startApp has just replaced is not shown on the way to the new one. */
static void follow_lifecycle(void)
{
    if (!display.requested || !cb_lifecycle_in_foreground())
        settle();
}

static void take_request(const cb_event *event)
{
    (void)event;
    cb_drop(display.current);
    display.current = display.requested;
    display.requested = NULL;
    settle();
}

midp_status(midp_display_set_current)(midp_displayable *next)
{
    if (!next)
        return MIDP_OK;
    if (!CB_CHECK(next, cb_displayable_class))
        return midp_last_error();
    if (next->methods->requested)
        next->methods->requested(next, display.requested ? display.requested : display.current);
    if (!display.requested)
        cb_events_post((cb_event){.deliver = take_request});
    display.requested = cb_exchange(display.requested, next);
    cb_lifecycle_observe(follow_lifecycle);
    return MIDP_OK;
}

midp_displayable *midp_display_get_current(void)
{
    cb_scheduler_poll();
    return display.current;
}

static void report_size(const cb_event *event)
{
    (void)event;
    midp_displayable *shown = cb_display_shown();
    if (shown && shown->methods->prepare)
        shown->methods->prepare(shown);
}

void cb_display_size_changed(midp_displayable *displayable)
{
    if (displayable == cb_display_shown())
        cb_events_post((cb_event){.deliver = report_size});
    cb_painter_repaint_all(displayable);
}
