/* What a midlet may ask of a TextEditor. */
#include "api/nokia/text_editor.h"

#include <midp/string.h>

#define OPAQUE(rgb) ((int)(0xFF000000u | (rgb)))

static void finalize_editor(void *object)
{
    cb_drop(((midp_text_editor *)object)->field);
}

static const cb_class editor_class = {
    .name = "TextEditor", .finalize = finalize_editor, .java = &midp_text_editor_class};

static bool will_change(const char *function, const midp_text_editor *editor)
{
    if (!cb_check(function, editor, &editor_class))
        return false;
    cb_text_editor_repaint(editor);
    return true;
}

static bool will_edit(const char *function, midp_text_editor *editor)
{
    if (!will_change(function, editor))
        return false;
    editor->selected = 0;
    return true;
}

midp_text_editor *midp_text_editor_create_text_editor(const char *text, int max_size,
                                                      int constraints, int width, int height)
{
    midp_text_field *field = midp_text_field_new(NULL, text, max_size, constraints);
    midp_text_editor *editor = field ? cb_object_new(&editor_class, sizeof *editor) : NULL;
    if (editor) {
        editor->attachment.methods = &cb_text_editor_methods;
        editor->field = cb_hold(field);
        editor->font = midp_font_get_default_font();
        editor->foreground = OPAQUE(0);
        editor->highlight_background = OPAQUE(CB_THEME_HIGHLIGHT);
        editor->highlight_foreground = OPAQUE(CB_THEME_HIGHLIGHT_INK);
    }
    midp_release(field);
    if (editor && midp_text_editor_set_size(editor, width, height) == MIDP_OK)
        return editor;
    midp_release(editor);
    return NULL;
}

midp_text_editor *midp_text_editor_create_text_editor_with_rows(int max_size, int constraints,
                                                                int width, int rows)
{
    const int64_t height = (int64_t)rows * midp_font_get_height(midp_font_get_default_font());
    midp_text_editor *editor = midp_text_editor_create_text_editor(
        NULL, max_size, constraints, width, cb_clamp(height, 0, INT32_MAX));
    if (editor)
        editor->is_multiline = rows > 1;
    return editor;
}

void midp_text_editor_set_parent(midp_text_editor *editor, midp_canvas *canvas)
{
    if (!will_change(__func__, editor) || (canvas && !CB_CHECK(canvas, cb_canvas_class)))
        return;
    editor->has_focus &=
        canvas == editor->attachment.canvas || !canvas || !cb_attachment_with_keys(canvas);
    cb_attachment_move(&editor->attachment, canvas);
    if (canvas)
        cb_text_editor_repaint(editor);
}

void midp_text_editor_set_position(midp_text_editor *editor, int x, int y)
{
    if (!will_change(__func__, editor))
        return;
    editor->x = x;
    editor->y = y;
}

midp_status midp_text_editor_set_size(midp_text_editor *editor, int width, int height)
{
    if (!will_change(__func__, editor))
        return midp_last_error();
    if (width < 1 || height < 1 || width > CB_SCREEN_MAX || height > CB_SCREEN_MAX)
        return CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%dx%d is not a size", width, height);
    editor->width = width;
    editor->height = height;
    return MIDP_OK;
}

void midp_text_editor_set_z_position(midp_text_editor *editor, int z)
{
    if (!will_change(__func__, editor))
        return;
    editor->attachment.depth = z;
    cb_attachment_move(&editor->attachment, editor->attachment.canvas);
}

void midp_text_editor_set_focus(midp_text_editor *editor, bool focus)
{
    if (!will_change(__func__, editor))
        return;
    const midp_canvas *canvas = editor->attachment.canvas;
    for (cb_attachment *each = canvas && focus ? canvas->attachments : NULL; each;
         each = each->next)
        if (cb_is_instance(each, &editor_class))
            ((midp_text_editor *)each)->has_focus = false;
    editor->has_focus = focus;
}

void midp_text_editor_set_font(midp_text_editor *editor, const midp_font *font)
{
    if (will_change(__func__, editor) && (!font || midp_font_get_height(font) > 0))
        editor->font = font ? font : midp_font_get_default_font();
}

void midp_text_editor_set_initial_input_mode(midp_text_editor *editor, const char *character_subset)
{
    if (CB_CHECK(editor, editor_class) &&
        cb_set_text(editor, &editor->input_mode, character_subset))
        midp_text_field_set_initial_input_mode(editor->field, editor->input_mode);
}

midp_status midp_text_editor_set_selection(midp_text_editor *editor, int offset, int length)
{
    if (!will_change(__func__, editor) ||
        !cb_check_range(__func__, MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION, offset, length,
                        editor->field->length))
        return midp_last_error();
    cb_text_field_move_caret(editor->field, offset + length);
    editor->selected = length;
    return MIDP_OK;
}

midp_status midp_text_editor_set_caret(midp_text_editor *editor, int position)
{
    return midp_text_editor_set_selection(editor, position, 0);
}

const char *midp_text_editor_get_selection(const midp_text_editor *editor)
{
    if (!CB_CHECK(editor, editor_class))
        return NULL;
    const midp_text_field *field = editor->field;
    return midp_string_substring(field->text, field->caret - editor->selected, field->caret);
}

void midp_text_editor_set_text_editor_listener(midp_text_editor *editor,
                                               midp_text_editor_listener listener, void *self)
{
    if (!CB_CHECK(editor, editor_class))
        return;
    editor->listener = listener;
    editor->self = self;
}

midp_status midp_text_editor_set_content(midp_text_editor *editor, const char *text)
{
    return will_edit(__func__, editor) ? midp_text_field_set_string(editor->field, text)
                                       : midp_last_error();
}

midp_status midp_text_editor_insert(midp_text_editor *editor, const char *text, int position)
{
    return will_edit(__func__, editor) ? midp_text_field_insert(editor->field, text, position)
                                       : midp_last_error();
}

midp_status midp_text_editor_delete(midp_text_editor *editor, int offset, int length)
{
    return will_edit(__func__, editor) ? midp_text_field_delete(editor->field, offset, length)
                                       : midp_last_error();
}

int midp_text_editor_set_max_size(midp_text_editor *editor, int max_size)
{
    return will_edit(__func__, editor) ? midp_text_field_set_max_size(editor->field, max_size) : 0;
}

midp_status midp_text_editor_set_constraints(midp_text_editor *editor, int constraints)
{
    return will_edit(__func__, editor) ? midp_text_field_set_constraints(editor->field, constraints)
                                       : midp_last_error();
}

void midp_text_editor_set_visible(midp_text_editor *editor, bool visible)
{
    if (will_change(__func__, editor))
        editor->is_visible = visible;
}

void midp_text_editor_set_multiline(midp_text_editor *editor, bool multiline)
{
    if (will_change(__func__, editor))
        editor->is_multiline = multiline;
}

void midp_text_editor_set_background_color(midp_text_editor *editor, int argb)
{
    if (will_change(__func__, editor))
        editor->background = argb;
}

void midp_text_editor_set_foreground_color(midp_text_editor *editor, int argb)
{
    if (will_change(__func__, editor))
        editor->foreground = argb;
}

void midp_text_editor_set_highlight_background_color(midp_text_editor *editor, int argb)
{
    if (will_change(__func__, editor))
        editor->highlight_background = argb;
}

void midp_text_editor_set_highlight_foreground_color(midp_text_editor *editor, int argb)
{
    if (will_change(__func__, editor))
        editor->highlight_foreground = argb;
}

int midp_text_editor_get_position_x(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->x : 0;
}

int midp_text_editor_get_position_y(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->y : 0;
}

int midp_text_editor_get_width(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->width : 0;
}

int midp_text_editor_get_height(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->height : 0;
}

int midp_text_editor_get_z_position(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->attachment.depth : 0;
}

int midp_text_editor_get_background_color(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->background : 0;
}

int midp_text_editor_get_foreground_color(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->foreground : 0;
}

int midp_text_editor_get_max_size(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->field->max_size : 0;
}

int midp_text_editor_get_constraints(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->field->constraints : 0;
}

int midp_text_editor_get_caret_position(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->field->caret : 0;
}

int midp_text_editor_size(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? midp_text_field_size(editor->field) : 0;
}

int midp_text_editor_get_content_height(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? cb_text_editor_lay_out(editor).height : 0;
}

int midp_text_editor_get_visible_content_position(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? cb_text_editor_lay_out(editor).scroll_y : 0;
}

bool midp_text_editor_is_visible(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) && editor->is_visible;
}

bool midp_text_editor_has_focus(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) && editor->has_focus;
}

bool midp_text_editor_is_multiline(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) && editor->is_multiline;
}

midp_canvas *midp_text_editor_get_parent(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->attachment.canvas : NULL;
}

midp_font *midp_text_editor_get_font(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? (midp_font *)editor->font : NULL;
}

const char *midp_text_editor_get_content(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? midp_text_field_get_string(editor->field) : NULL;
}

const char *midp_text_editor_get_initial_input_mode(const midp_text_editor *editor)
{
    return CB_CHECK(editor, editor_class) ? editor->input_mode : NULL;
}
