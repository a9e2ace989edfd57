/* Writes the C that finds a method by the object's class: virtual calls, and callbacks. */
#ifndef CB_PORT_WIRING_H
#define CB_PORT_WIRING_H

#include "desktop/port/game.h"

typedef struct {
    cb_java_class *const *classes; /* that `self` may be of */
    int class_count;
    const char *key;
    const char *arguments; /* after `self`; may be "" */
    const char *prefix;    /* what each call starts with, such as "result = "; may be NULL */
    const char *fallback;  /* the statement for a class with no such method; may be NULL */
    bool needs_cast;       /* unless `self` is a void pointer */
} cb_dispatch;

/* Writes the statements that call the right body. False, with none written, if no class has one. */
bool cb_write_dispatch(cb_port_text *out, const cb_dispatch *dispatch);

/* Keeps the compiler quiet about parameters, such as "self, x", that nothing uses yet. */
void cb_write_unused(cb_port_text *out, const char *names);

/* Names the functions that the platform calls back. Comes after the other names. */
void cb_name_callbacks(cb_game *game);

/* The callback for a method's key, which may be a superclass's; or NULL. */
const char *cb_callback_name(const cb_java_class *class, const char *key);

/* Writes the class's callbacks, and declares those that the porter may pass to the platform. */
void cb_write_callbacks(cb_port_text *source, cb_port_text *header, const cb_java_class *class);

/*
 * Writes a constructor's `super(...)` or `this(...)`, and connects the object to its outer one and
 * to the platform.
 */
void cb_write_chained_call(cb_port_text *out, const cb_game *game, const cb_method *constructor);

/* The platform class of the struct's `super` pointer, or NULL if it needs none. */
const char *cb_platform_half(const cb_java_class *class);

/* The path from an object to that pointer: "super", "super.super" and so on. */
const char *cb_path_to_platform_half(const cb_java_class *class);

#endif
