/* The inside of TextEditor. Its text is a TextField that is in no Form. */
#ifndef CB_NOKIA_TEXT_EDITOR_H
#define CB_NOKIA_TEXT_EDITOR_H

#include <midp/text_editor.h>

#include "api/lcdui/display/attachment.h"
#include "api/lcdui/screens/text_field.h"

struct midp_text_editor {
    cb_attachment attachment;
    midp_text_field *field; /* held */
    int selected;           /* chars, before the caret */
    char *input_mode;
    int x, y, width, height;
    bool is_visible, has_focus, is_multiline;
    const midp_font *font;
    int background, foreground, highlight_background, highlight_foreground;
    midp_text_editor_listener listener;
    void *self;
};

extern const cb_attachment_methods cb_text_editor_methods;

/* Has its Canvas painted again, if it has one. */
void cb_text_editor_repaint(const midp_text_editor *editor);

/* Where the text ends up, from its first line's corner. */
typedef struct {
    int height;
    int caret_x, caret_y;
    int scroll_x, scroll_y; /* the least that shows the caret */
} cb_editor_layout;

cb_editor_layout cb_text_editor_lay_out(const midp_text_editor *editor);

#endif
