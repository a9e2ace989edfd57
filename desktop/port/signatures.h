/* Types and methods, spelt in Java for comments and in C for the compiler. All safe to print. */
#ifndef CB_PORT_SIGNATURES_H
#define CB_PORT_SIGNATURES_H

#include "desktop/port/game.h"

const char *cb_java_type_name(const cb_java_type *type);

/* "(int, Image)" */
const char *cb_java_parameters(const cb_member *method);

/* "static void draw(int, Image)" */
const char *cb_java_signature(const cb_method *method);

/* "class Ship extends Actor implements Runnable" */
const char *cb_java_declaration(const cb_java_class *class);

/* "int x" or "midp_image **frames" */
const char *cb_c_declaration(const cb_game *game, const cb_java_type *type, const char *name);

/* "Ship *self, int x", or "void"; and "self, x". With a NULL `self`, they leave that out. */
const char *cb_c_parameters(const cb_game *game, const cb_method *method, const char *self);
const char *cb_c_arguments(const cb_method *method, const char *self);

/* "0", "false" or "NULL" */
const char *cb_c_zero(const cb_game *game, const cb_java_type *type);

/* A field's constant value. */
const char *cb_c_value(const cb_member *field);

#endif
