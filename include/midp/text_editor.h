/*
 * com.nokia.mid.ui.TextEditor: a TextField that lies on a Canvas, and is drawn after each paint.
 * While it is visible and has the focus, it takes typed text and all keys but fire and the soft
 * keys. Its text follows the rules of <midp/text_field.h>, and fails as that does.
 */
#ifndef MIDP_TEXT_EDITOR_H
#define MIDP_TEXT_EDITOR_H

#include <midp/canvas.h>
#include <midp/font.h>
#include <midp/text_field.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_text_editor);
typedef midp_text_editor midp_canvas_item; /* it is the only CanvasItem */

/* What the user did. The last two are the keys up and down. */
enum {
    MIDP_TEXT_EDITOR_LISTENER_ACTION_CONTENT_CHANGE = 1,
    MIDP_TEXT_EDITOR_LISTENER_ACTION_CARET_MOVE = 4,
    MIDP_TEXT_EDITOR_LISTENER_ACTION_TRAVERSE_PREVIOUS = 8,
    MIDP_TEXT_EDITOR_LISTENER_ACTION_TRAVERSE_NEXT = 16
};

/* TextEditorListener.inputAction. The editor is lent. */
typedef void (*midp_text_editor_listener)(void *self, midp_text_editor *editor, int actions);

/* A hidden editor of the midlet's own. A size outside 1..2048 is an IllegalArgumentException. */
MIDP_API midp_text_editor *midp_text_editor_create_text_editor(const char *text, int max_size,
                                                               int constraints, int width,
                                                               int height);

/* The same, empty, and as tall as that many lines. */
MIDP_API midp_text_editor *
midp_text_editor_create_text_editor_with_rows(int max_size, int constraints, int width, int rows);

/* The Canvas that shows it and keeps it alive, lent; or NULL. */
MIDP_API void midp_text_editor_set_parent(midp_text_editor *editor, midp_canvas *canvas);
MIDP_API midp_canvas *midp_text_editor_get_parent(const midp_text_editor *editor);

/* Its place and size. Setting the size fails as creating does. */
MIDP_API void midp_text_editor_set_position(midp_text_editor *editor, int x, int y);
MIDP_API int midp_text_editor_get_position_x(const midp_text_editor *editor);
MIDP_API int midp_text_editor_get_position_y(const midp_text_editor *editor);
MIDP_API midp_status midp_text_editor_set_size(midp_text_editor *editor, int width, int height);
MIDP_API int midp_text_editor_get_width(const midp_text_editor *editor);
MIDP_API int midp_text_editor_get_height(const midp_text_editor *editor);

/* Editors with a higher number are drawn on top. It starts at 0. */
MIDP_API void midp_text_editor_set_z_position(midp_text_editor *editor, int z);
MIDP_API int midp_text_editor_get_z_position(const midp_text_editor *editor);

/* Whether it is drawn, has the focus, and wraps its text. Only one on a Canvas has the focus. */
MIDP_API void midp_text_editor_set_visible(midp_text_editor *editor, bool visible);
MIDP_API bool midp_text_editor_is_visible(const midp_text_editor *editor);
MIDP_API void midp_text_editor_set_focus(midp_text_editor *editor, bool focus);
MIDP_API bool midp_text_editor_has_focus(const midp_text_editor *editor);
MIDP_API void midp_text_editor_set_multiline(midp_text_editor *editor, bool multiline);
MIDP_API bool midp_text_editor_is_multiline(const midp_text_editor *editor);

/* Its colours, as 0xAARRGGBB: at first black on nothing. The highlight is that of the selection. */
MIDP_API void midp_text_editor_set_background_color(midp_text_editor *editor, int argb);
MIDP_API int midp_text_editor_get_background_color(const midp_text_editor *editor);
MIDP_API void midp_text_editor_set_foreground_color(midp_text_editor *editor, int argb);
MIDP_API int midp_text_editor_get_foreground_color(const midp_text_editor *editor);
MIDP_API void midp_text_editor_set_highlight_background_color(midp_text_editor *editor, int argb);
MIDP_API void midp_text_editor_set_highlight_foreground_color(midp_text_editor *editor, int argb);

/* Its font. NULL restores the default. */
MIDP_API void midp_text_editor_set_font(midp_text_editor *editor, const midp_font *font);
MIDP_API midp_font *midp_text_editor_get_font(const midp_text_editor *editor);

/* The height of all its lines, and how many pixels of that are scrolled out at the top. */
MIDP_API int midp_text_editor_get_content_height(const midp_text_editor *editor);
MIDP_API int midp_text_editor_get_visible_content_position(const midp_text_editor *editor);

/* The text, which is lent until it changes. A change ends any selection. */
MIDP_API const char *midp_text_editor_get_content(const midp_text_editor *editor);
MIDP_API midp_status midp_text_editor_set_content(midp_text_editor *editor, const char *text);
MIDP_API midp_status midp_text_editor_insert(midp_text_editor *editor, const char *text,
                                             int position);
MIDP_API midp_status midp_text_editor_delete(midp_text_editor *editor, int offset, int length);
MIDP_API int midp_text_editor_size(const midp_text_editor *editor);

/* What it may hold, and how the keypad starts. The mode is lent until it changes, or NULL. */
MIDP_API int midp_text_editor_get_max_size(const midp_text_editor *editor);
MIDP_API int midp_text_editor_set_max_size(midp_text_editor *editor, int max_size);
MIDP_API int midp_text_editor_get_constraints(const midp_text_editor *editor);
MIDP_API midp_status midp_text_editor_set_constraints(midp_text_editor *editor, int constraints);
MIDP_API const char *midp_text_editor_get_initial_input_mode(const midp_text_editor *editor);
MIDP_API void midp_text_editor_set_initial_input_mode(midp_text_editor *editor,
                                                      const char *character_subset);

/* The caret, and the selection before it. Outside the text is a StringIndexOutOfBoundsException. */
MIDP_API int midp_text_editor_get_caret_position(const midp_text_editor *editor);
MIDP_API midp_status midp_text_editor_set_caret(midp_text_editor *editor, int position);
MIDP_API const char *midp_text_editor_get_selection(const midp_text_editor *editor);
MIDP_API midp_status midp_text_editor_set_selection(midp_text_editor *editor, int offset,
                                                    int length);

/* Replaces the one listener. NULL removes it. */
MIDP_API void midp_text_editor_set_text_editor_listener(midp_text_editor *editor,
                                                        midp_text_editor_listener listener,
                                                        void *self);

MIDP_END_DECLS

#endif
