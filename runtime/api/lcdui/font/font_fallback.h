/*
 * The font files that supply the characters which the built-in fonts lack. Each character comes
 * from the first file that has it.
 */
#ifndef CB_FONT_FONT_FALLBACK_H
#define CB_FONT_FONT_FALLBACK_H

#include "base/log.h"

/* Where the known system fonts would be, best first. A NULL ends it. */
extern const char *const cb_system_fonts[];

/* Both choices last until the runtime is reset. */

/*
 * Uses that file, for --font, or those of a recording, with a path on each line. A refusal names
 * the file and the cause, and changes nothing.
 */
bool cb_font_use_file(const char *paths, cb_problem *problem);

/* Adds the system fonts that are installed. Each is opened when a character first needs it. */
void cb_font_allow_system_fonts(void);

/* Adds only the best of them that has Chinese, which is all that a headless run asks. */
void cb_font_allow_chinese_font(void);

/* The files that are in use or would be, a line each; NULL if none. Lent until the next call. */
const char *cb_font_fallback_path(void);

#endif
