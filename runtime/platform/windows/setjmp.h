/*
 * Stands in front of MinGW's header, for the runtime and for games. That one asks Windows to unwind
 * frame by frame, to an address that is wrong for a large frame. With none, a jump just jumps.
 */
#pragma GCC system_header
#include_next <setjmp.h>

#undef setjmp
#define setjmp(place) _setjmp(place, (void *)0)
