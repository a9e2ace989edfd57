/*
 * Every C name in the project. Each is made here, is safe whatever the JAR says, and is unique.
 * What all files can see starts with a capital, and nothing else does. So no field, variable or
 * label can hide a function or be taken for a macro.
 */
#ifndef CB_TRANSLATOR_NAMES_H
#define CB_TRANSLATOR_NAMES_H

#include "translator/structure/statement.h"

/* The text of write/java.h, as the build embeds it. Its names are reserved. */
extern const char cb_java_header[];

/* True for a field that becomes a `#define`, since its value never changes. */
static inline bool cb_is_constant_field(const cb_field *field)
{
    return field->value && !field->is_written && field->flags & CB_ACC_FINAL;
}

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

/* Lists the names that cb_is_reserved knows. It is called first, for each game. */
void cb_reserve_names(void);

/* The name, with "my_" or "My" in front if it starts as the headers' names do, as in "midp_". */
const char *cb_outside_families(const char *wanted);

/* True for a keyword, and for a name that the headers have. */
bool cb_is_reserved(const char *name);

/* The name with the number after it: "x2", or "x1_2" if the name ends in a digit. */
const char *cb_numbered(const char *name, int number);

/* Takes `wanted`, or that with a number if it is reserved or is in `taken`. */
const char *cb_take_name(cb_map *taken, const char *wanted);

/* "keyPressed" as "key_pressed", in letters that C allows. A name like "SIZE" stays as it is. */
const char *cb_snake_case(const char *java_name);

/* The same, but "SIZE" becomes "size". */
const char *cb_lower_case(const char *java_name);

/* The class's name without its package. */
const char *cb_simple_name(const cb_type *type);

/* "image", "bytes": a name for any value of that type. */
const char *cb_noun_for(const cb_type *type);

/* "widths" for "width". NULL unless it is one of the few words that an array may be named after. */
const char *cb_plural_of(const char *word);

/* "enemy" for "enemies". NULL if the word does not look like a plural. */
const char *cb_singular_of(const char *word);

/* "score" for "getScore", and "is_alive" for "isAlive". NULL if it is not the name of a getter. */
const char *cb_word_from_getter(const char *name);

/* "outer" for "this$0", and "x" for "val$x". */
const char *cb_without_javac_prefix(const char *name);

/* True if C could only spell the name in escapes, or it has no letter. */
bool cb_is_unreadable(const char *name);

#endif
