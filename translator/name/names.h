/*
 * Every C name in the project. Each is made here, is safe whatever the JAR says, and is unique.
 * What all files can see starts with a capital, and nothing else does. So no field, variable or
 * label can hide a function or be taken for a macro.
 */
#ifndef CB_TRANSLATOR_NAMES_H
#define CB_TRANSLATOR_NAMES_H

#include "translator/structure/statement.h"

/* Names each class, field, method and slot of a table. The bodies have their statements by now. */
void cb_name_game(void);

/* Names the method's variables and labels. */
void cb_name_locals(cb_body *body);

/* Spells the numbers that are the API's constants, colours, masks or characters. */
void cb_spell_constants(void);

/* The name of the function that makes the call. Calls that the writer asks for are named then. */
const char *cb_call_name(cb_call *call);

/* The name of a parameter of a method that has no code. */
const char *cb_abstract_parameter_name(const cb_method *method, int index);

/* Takes a name for something of that class's that all files can see. */
const char *cb_take_global(const cb_type *owner, const char *name);

/* The text of names.map, which `--names` can read. */
const char *cb_mapping_text(void);

/* From here on: the parts of this stage. */

/* Gives an `alias` to all that the request's file names, or refuses the file. */
void cb_read_mapping(const cb_file *file);

/* Sets `is_obfuscated` on each class and member whose name says nothing. */
void cb_find_obfuscated_names(void);

/* A name for an obfuscated class or method, from what it does. It may be taken. */
const char *cb_invent_class_name(cb_type *type);
const char *cb_invent_method_name(cb_method *method);

/* True if a field has that name and it was made up, so that nothing else should have it. */
bool cb_is_invented_field_name(const char *name);

/* Names the labels. The variables have their names by now. */
void cb_name_labels(cb_body *body);

/* Starts on a new game. */
void cb_reserve_names(void);

/* The name, with a prefix if it starts as the headers' names do. */
const char *cb_outside_families(const char *wanted);

/* True for a keyword, and for a name that the headers have. */
bool cb_is_reserved(const char *name);

/* "x2" or "x1_2". */
const char *cb_numbered(const char *name, int number);

/* Takes `wanted`, or that with a number if it is reserved or is in `taken`. */
const char *cb_take_name(cb_map *taken, const char *wanted);

/* "keyPressed" as "key_pressed", in letters that C allows. Only the first leaves "SIZE" alone. */
const char *cb_snake_case(const char *java_name);
const char *cb_lower_case(const char *java_name);

/* The class's name without its package. */
const char *cb_simple_name(const cb_type *type);

/* "image", "bytes": a name for any value of that type. */
const char *cb_noun_for(const cb_type *type);

/* Each is NULL where there is none. */
const char *cb_plural_of(const char *word);
const char *cb_singular_of(const char *word);
const char *cb_word_from_getter(const char *name);

/* "outer" for "this$0", and "x" for "val$x". */
const char *cb_without_javac_prefix(const char *name);

/* True if C could only spell the name in escapes, or it has no letter. */
bool cb_is_unreadable(const char *name);

#endif
