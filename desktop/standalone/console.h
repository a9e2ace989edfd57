/* What a program needs first, and gets differently from Linux and from Windows. */
#ifndef CB_STANDALONE_CONSOLE_H
#define CB_STANDALONE_CONSOLE_H

/* Makes the standard streams fit for use, and returns a path that leads to this program. */
const char *cb_console_prepare(void);

#endif
