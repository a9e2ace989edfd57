/* Every C name in the project. Each is made here, is safe whatever the JAR says, and is unique. */
#ifndef CB_TRANSLATOR_NAMES_H
#define CB_TRANSLATOR_NAMES_H

#include "translator/structure/statement.h"

/* Names each class, field, method and slot of a table. The bodies have their statements by now. */
void cb_name_game(void);

/* Names the method's variables and labels. */
void cb_name_locals(cb_body *body);

/* The name of the function that makes the call. Calls that the writer asks for are named then. */
const char *cb_call_name(cb_call *call);

/* Takes a name for something of that class's that all files can see. */
const char *cb_take_global(const cb_type *owner, const char *name);

/* Takes `wanted`, or that with a number if it is reserved or is in `taken`. */
const char *cb_take_name(cb_map *taken, const char *wanted);

/* "keyPressed" as "key_pressed", in letters that C allows. A name in capitals stays so. */
const char *cb_snake_case(const char *java_name);

#endif
