/*
 * WebAssembly cannot switch or cut its stack. Binaryen's Asyncify rewrites the linked program so
 * that it can: to unwind, every function saves its variables and returns, and to rewind, each is
 * called again and goes straight to where it was.
 *
 * It leaves alone any function that calls one of these four, so they are where that starts and
 * stops. None of those may be inlined first.
 */
#ifndef CB_PLATFORM_ASYNCIFY_WEB_H
#define CB_PLATFORM_ASYNCIFY_WEB_H

/* Room for the saved variables. */
typedef struct {
    char *next, *end;
} cb_asyncify_room;

/* They come from the browser's own stack, which in Chromium is about half of this. */
enum { CB_ASYNCIFY_ROOM_BYTES = 2 << 20 };

#define CB_ASYNCIFY(name) __attribute__((import_module("asyncify"), import_name(name)))

/* For the innermost function. Its callers can be unwound. */
CB_ASYNCIFY("start_unwind") void cb_start_unwind(cb_asyncify_room *room);
CB_ASYNCIFY("stop_rewind") void cb_stop_rewind(void);

/* For the outermost. Its callers notice nothing. */
CB_ASYNCIFY("stop_unwind") void cb_stop_unwind(void);
CB_ASYNCIFY("start_rewind") void cb_start_rewind(cb_asyncify_room *room);

/* Emscripten's, for C's own stack, which holds what has its address taken. */
void *stackSave(void);
void stackRestore(void *pointer);

#endif
