/* The font file that supplies the characters which the built-in fonts lack. */
#ifndef CB_FONT_FONT_FALLBACK_H
#define CB_FONT_FONT_FALLBACK_H

#include "base/log.h"

/* Both choices last until the runtime is reset. */

/* Uses that file, for --font. A refusal names the file and the cause, and changes nothing. */
bool cb_font_use_file(const char *path, cb_problem *problem);

/*
 * Lets a known system font stand in when no file was given. It is opened when a character first
 * needs it. A headless run must not call this: its pictures would depend on the machine.
 */
void cb_font_allow_system_fonts(void);

/* The file that is in use or would be, or NULL if there is none. The text is lent. */
const char *cb_font_fallback_path(void);

#endif
