/*
 * Where an exported game's static variables lie. The linker keeps those that start with a value
 * apart from those that start as zeros, each kind in the order of its objects. It is given
 * statics_start.c just before the game, and statics_end.c just after.
 */
#ifndef CB_PLATFORM_STATICS_H
#define CB_PLATFORM_STATICS_H

extern char cb_set_statics_start, cb_set_statics_end;
extern char cb_zero_statics_start, cb_zero_statics_end;

#endif
