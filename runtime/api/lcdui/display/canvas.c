/* Canvas. A name in parentheses is the function itself, not the macro that upcasts for it. */
#include "api/lcdui/display/canvas.h"

#include "api/lcdui/display/attachment.h"
#include "api/lcdui/display/display.h"
#include "api/lcdui/display/keypad.h"
#include "api/lcdui/display/painter.h"
#include "api/lcdui/graphics/graphics.h"
#include "core/exception.h"
#include "core/observer.h"

static void finalize_canvas(void *object)
{
    const midp_canvas *canvas = object;
    while (canvas->attachments)
        cb_attachment_move(canvas->attachments, NULL);
}

const cb_class cb_canvas_class = {.finalize = finalize_canvas,
                                  .name = "Canvas",
                                  .base = &cb_displayable_class,
                                  .java = &midp_canvas_class};

static void report_size(midp_displayable *displayable)
{
    midp_canvas *canvas = (midp_canvas *)displayable;
    const int width = cb_device_current()->width;
    const int height = cb_displayable_outer_height(displayable);
    if (height == canvas->reported_height || !canvas->callbacks.size_changed)
        return;
    canvas->reported_height = height;
    CB_SEE_CALL(CB_SAW_SIZE_CHANGED, .numbers = {width, height});
    CB_CALLBACK(canvas->callbacks.size_changed(canvas->self, width, height));
}

static void show(midp_displayable *displayable)
{
    const midp_canvas *canvas = (midp_canvas *)displayable;
    CB_SEE_CALL(CB_SAW_SHOW_NOTIFY);
    if (canvas->callbacks.show_notify)
        cb_run_callback(canvas->callbacks.show_notify, canvas->self);
}

static void hide(midp_displayable *displayable)
{
    const midp_canvas *canvas = (midp_canvas *)displayable;
    CB_SEE_CALL(CB_SAW_HIDE_NOTIFY);
    if (canvas->callbacks.hide_notify)
        cb_run_callback(canvas->callbacks.hide_notify, canvas->self);
}

static void paint(midp_displayable *displayable, midp_graphics *g)
{
    midp_canvas *canvas = (midp_canvas *)displayable;
    const cb_rect clip = g->clip;
    if (canvas->callbacks.paint)
        CB_CALLBACK(canvas->callbacks.paint(canvas->self, g));
    else if (canvas->inherited_paint)
        canvas->inherited_paint(canvas, g);
    cb_attachments_paint(canvas, g, clip);
}

static void handle_key(midp_displayable *displayable, cb_touch touch, cb_key key)
{
    const midp_canvas *canvas = (midp_canvas *)displayable;
    const midp_canvas_callbacks *own = &canvas->callbacks;
    void (*const callbacks[])(void *, int) = {own->key_pressed, own->key_repeated,
                                              own->key_released};
    const cb_device *device = cb_device_current();
    cb_attachment *editor = cb_attachment_with_keys(canvas);
    if (editor && editor->methods->key(editor, touch, key))
        return;
    if (canvas->suppresses_game_keys && device->game_actions[key])
        return;
    CB_SEE_CALL(CB_SAW_KEY_PRESSED + touch, .numbers = {device->key_codes[key]});
    if (callbacks[touch])
        CB_CALLBACK(callbacks[touch](canvas->self, device->key_codes[key]));
}

static void handle_pointer(midp_displayable *displayable, cb_touch touch, int x, int y)
{
    const midp_canvas *canvas = (midp_canvas *)displayable;
    const midp_canvas_callbacks *own = &canvas->callbacks;
    void (*const callbacks[])(void *, int, int) = {own->pointer_pressed, own->pointer_dragged,
                                                   own->pointer_released};
    CB_SEE_CALL(CB_SAW_POINTER_PRESSED + touch, .numbers = {x, y});
    if (callbacks[touch])
        CB_CALLBACK(callbacks[touch](canvas->self, x, y));
    cb_attachments_point(canvas, touch, x, y);
}

static bool wants_text(const midp_displayable *displayable)
{
    return cb_attachment_with_keys((const midp_canvas *)displayable) != NULL;
}

static void handle_text(midp_displayable *displayable, const char *text)
{
    cb_attachment *editor = cb_attachment_with_keys((midp_canvas *)displayable);
    editor->methods->type(editor, text);
}

static const cb_displayable_methods canvas_methods = {
    .prepare = report_size,
    .show = show,
    .hide = hide,
    .paint = paint,
    .key = handle_key,
    .pointer = handle_pointer,
    .type = handle_text,
    .wants_text = wants_text,
};

void *cb_canvas_new(const cb_class *type, size_t size, const midp_canvas_callbacks *callbacks,
                    void *self)
{
    midp_canvas *canvas = cb_object_new(type, size);
    if (!canvas)
        return NULL;
    canvas->displayable.methods = &canvas_methods;
    canvas->self = self;
    if (callbacks)
        canvas->callbacks = *callbacks;
    return canvas;
}

midp_canvas *midp_canvas_new(const midp_canvas_callbacks *callbacks, void *self)
{
    return cb_canvas_new(&cb_canvas_class, sizeof(midp_canvas), callbacks, self);
}

midp_canvas *(midp_as_canvas)(const midp_displayable *displayable)
{
    return CB_CAST(displayable, cb_canvas_class);
}

void(midp_canvas_repaint)(midp_canvas *canvas)
{
    if (!CB_CHECK(canvas, cb_canvas_class))
        return;
    cb_painter_repaint_all(&canvas->displayable);
    cb_painter_hold_caller(true);
}

void(midp_canvas_repaint_region)(midp_canvas *canvas, int x, int y, int width, int height)
{
    if (!CB_CHECK(canvas, cb_canvas_class))
        return;
    cb_painter_repaint(&canvas->displayable, x, y, width, height);
    cb_painter_hold_caller(false);
}

void(midp_canvas_service_repaints)(midp_canvas *canvas)
{
    if (CB_CHECK(canvas, cb_canvas_class))
        cb_painter_service(&canvas->displayable);
}

void(midp_canvas_set_full_screen_mode)(midp_canvas *canvas, bool full_screen)
{
    if (!CB_CHECK(canvas, cb_canvas_class) || canvas->displayable.is_full_screen == full_screen ||
        canvas->displayable.refuses_commands)
        return;
    canvas->displayable.is_full_screen = full_screen;
    cb_display_size_changed(&canvas->displayable);
}

int(midp_canvas_get_game_action)(const midp_canvas *canvas, int key_code)
{
    const int key = CB_CHECK(canvas, cb_canvas_class) ? cb_key_of_code(__func__, key_code) : -1;
    return key < 0 ? 0 : cb_device_current()->game_actions[key];
}

int(midp_canvas_get_key_code)(const midp_canvas *canvas, int game_action)
{
    const cb_device *device = cb_device_current();
    if (!CB_CHECK(canvas, cb_canvas_class))
        return 0;
    /* Backwards, so that the direction pad comes before the digits. */
    for (int key = CB_KEY_COUNT - 1; key >= 0 && game_action != 0; key--)
        if (device->game_actions[key] == game_action && device->key_codes[key])
            return device->key_codes[key];
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a game action", game_action);
    return 0;
}

const char *(midp_canvas_get_key_name)(const midp_canvas *canvas, int key_code)
{
    const int key = CB_CHECK(canvas, cb_canvas_class) ? cb_key_of_code(__func__, key_code) : -1;
    if (key == CB_KEY_STAR || key == CB_KEY_POUND)
        return key == CB_KEY_STAR ? "*" : "#";
    return key < 0 ? NULL : cb_key_name((cb_key)key);
}

bool(midp_canvas_has_pointer_events)(const midp_canvas *canvas)
{
    return CB_CHECK(canvas, cb_canvas_class) && cb_device_current()->has_pointer;
}

bool(midp_canvas_has_pointer_motion_events)(const midp_canvas *canvas)
{
    return CB_CHECK(canvas, cb_canvas_class) && cb_device_current()->has_pointer;
}

bool(midp_canvas_has_repeat_events)(const midp_canvas *canvas)
{
    return CB_CHECK(canvas, cb_canvas_class) && cb_device_current()->has_key_repeat;
}

bool(midp_canvas_is_double_buffered)(const midp_canvas *canvas)
{
    return CB_CHECK(canvas, cb_canvas_class);
}
