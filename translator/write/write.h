/* The project's text. Nothing from the JAR gets into it but through base/escape.h and name/. */
#ifndef CB_TRANSLATOR_WRITE_H
#define CB_TRANSLATOR_WRITE_H

#include "translator/name/names.h"

/* One file that is being written. */
typedef struct {
    cb_output text;
    int indent;
    bool *uses; /* by class: its header is needed */
    bool uses_dispatch;
    const cb_method *method; /* whose body is being written */
    int java_line;           /* to mark each line with, if the request asks for that; otherwise 0 */
} cb_writer;

/* All the project's files. */
void cb_write_project(cb_translation *to);

/* From here on: its parts. */

/* Each writes what follows the includes: in Class.h, Class.c, midlet.c and java_names.c. */
void cb_write_class_header(cb_writer *out, cb_type *type);
void cb_write_class_source(cb_writer *out, cb_type *type);
void cb_write_midlet(cb_writer *out);
void cb_write_java_names(cb_writer *out);

/* PORTING.md. */
void cb_write_guide(cb_writer *out);

/* The functions that choose among the game's overrides of the library's methods. Comes last. */
void cb_write_dispatch(cb_writer *source, cb_writer *header);

/* The struct by which the library calls an object of that type: `= { ... };` and all. */
void cb_write_callbacks(cb_writer *out, cb_type *type, const char *declaration);

/* True if the library has anything to call on an object of that type. */
bool cb_has_callbacks(cb_type *type);

/* The name of the struct of callbacks for a listener of that type, which is then written too. */
const char *cb_listener_callbacks(cb_type *type);

/* The list and all that is nested in it. `out->method` must be set. */
void cb_write_statements(cb_writer *out, const cb_statement *list);

/* A line at the present depth, which is broken if it is too long. */
CB_PRINTF(2) void cb_write_line(cb_writer *out, const char *format, ...);

/* A comment that the author wrote, if `text` is not NULL. */
void cb_write_comment(cb_writer *out, const char *text);

/* The name of the class's struct or of the function, having noted that its header is needed. */
const char *cb_use_class(cb_writer *out, const cb_type *type);
const char *cb_use_call(cb_writer *out, cb_call *call);

/* "int", "Apple *". With a name, a declaration of that. */
const char *cb_c_type(const cb_type *type);
const char *cb_c_declaration(const cb_type *type, const char *name, bool is_volatile);

/* True if the constructor's code is in its `new` function, since nothing else calls it. */
bool cb_is_merged_constructor(const cb_method *method);

/* The name of the function that has the method's code. */
const char *cb_c_function_name(const cb_method *method);

/*
 * The parameters of a function for that method. The first is `self`, of the type `receiver`, unless
 * that is NULL. With `has_lengths`, each array is followed by its length.
 */
const char *cb_c_parameters(const cb_method *method, const cb_type *receiver, bool has_lengths);

/* The names of those after `self`, each after a comma. */
const char *cb_c_arguments(const cb_method *method);

/* The name of one of those, counted from 0. */
const char *cb_c_parameter_name(const cb_method *method, int index);

/* How tightly a piece of C binds. */
typedef enum {
    CB_BINDS_COMMA,
    CB_BINDS_ASSIGNMENT,
    CB_BINDS_CHOICE,
    CB_BINDS_OR,
    CB_BINDS_AND,
    CB_BINDS_BIT_OR,
    CB_BINDS_BIT_XOR,
    CB_BINDS_BIT_AND,
    CB_BINDS_EQUALITY,
    CB_BINDS_RELATION,
    CB_BINDS_SHIFT,
    CB_BINDS_SUM,
    CB_BINDS_PRODUCT,
    CB_BINDS_PREFIX,
    CB_BINDS_POSTFIX,
} cb_binding;

/* An expression in C. */
typedef struct {
    const char *text;
    cb_binding binding;
} cb_c;

#define CB_C(binding, ...) ((cb_c){cb_arena_format(__VA_ARGS__), binding})

/* The text, in parentheses if it binds less tightly than that. */
const char *cb_bound(cb_c c, cb_binding least);

/* The node as C, with no parentheses around the whole. */
cb_c cb_c_expression(cb_writer *out, const cb_expression *e);

/* The same where C wants a truth, and where it throws the value away. */
cb_c cb_c_condition(cb_writer *out, const cb_expression *e);
const char *cb_c_statement(cb_writer *out, const cb_expression *e);

/* A constant, as a value of that type. */
cb_c cb_c_constant(const cb_expression *e, const cb_type *type);

/* Where a value is going, which decides how exact its C type must be. */
typedef enum { CB_TO_VARIABLE, CB_TO_LIBRARY, CB_TO_EXACT_TYPE } cb_recipient;

/* The expression as a value of `wanted`, which may be NULL. */
cb_c cb_c_converted(cb_writer *out, const cb_expression *e, cb_type *wanted, cb_recipient to);

/* An operand, converted as its node wants and ready to be an argument. */
const char *cb_c_operand(cb_writer *out, const cb_expression *e, int operand);

/* The path from a struct of `type` to its part that is an `ancestor`'s, such as "super.super.". */
const char *cb_super_path(const cb_type *type, const cb_type *ancestor);

/* A pointer to the midp_class of that type. */
const char *cb_c_class(cb_writer *out, const cb_type *type);

/* Java's checked cast, and `instanceof`. `object` is ready to be an argument. */
cb_c cb_c_cast(cb_writer *out, const char *object, const cb_type *type);
cb_c cb_c_instance_of(cb_writer *out, const char *object, const cb_type *type);

/* `==` or `!=` on two references. */
cb_c cb_c_same(cb_writer *out, const cb_expression *e);

/* A new array, from its lengths or from its elements. */
cb_c cb_c_new_array(cb_writer *out, const cb_expression *e);

/* A call or a `new`, or a read of the library's field. */
cb_c cb_c_call(cb_writer *out, const cb_expression *e);

/* The lines for `super(...)` in a class that extends one of the library's. */
void cb_write_super_call(cb_writer *out, const cb_expression *e);

#endif
