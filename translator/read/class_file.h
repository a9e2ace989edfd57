/* Reads a Java class file of any version, and runs none of it. Results live in the arena. */
#ifndef CB_TRANSLATOR_CLASS_FILE_H
#define CB_TRANSLATOR_CLASS_FILE_H

#include <stddef.h>
#include <stdint.h>

#include "base/log.h"

enum {
    CB_ACC_PUBLIC = 0x1,
    CB_ACC_PRIVATE = 0x2,
    CB_ACC_PROTECTED = 0x4,
    CB_ACC_STATIC = 0x8,
    CB_ACC_FINAL = 0x10,
    CB_ACC_SYNCHRONIZED = 0x20,
    CB_ACC_NATIVE = 0x100,
    CB_ACC_INTERFACE = 0x200,
    CB_ACC_ABSTRACT = 0x400,
    CB_ACC_SYNTHETIC = 0x1000,
    CB_ACC_MODULE = 0x8000
};

/* The kinds of constant. */
enum {
    CB_TAG_UTF8 = 1,
    CB_TAG_INTEGER = 3,
    CB_TAG_FLOAT = 4,
    CB_TAG_LONG = 5,
    CB_TAG_DOUBLE = 6,
    CB_TAG_CLASS = 7,
    CB_TAG_STRING = 8,
    CB_TAG_FIELD = 9,
    CB_TAG_METHOD = 10,
    CB_TAG_INTERFACE_METHOD = 11,
    CB_TAG_NAME_AND_TYPE = 12
};

/* An entry of the constant pool, with its references followed. Text is as in base/utf8.h. */
typedef struct {
    int tag;
    uint64_t bits;                  /* of a number, or the indexes of a reference */
    const char *text;               /* of UTF8, STRING and CLASS; the name of a member */
    const char *owner, *descriptor; /* of a member */
} cb_constant;

/* A row of a method's table of exceptions. `class_name` is NULL for `finally`. */
typedef struct {
    int start, end, target;
    const char *class_name;
} cb_handler;

/* What the author called the local variable in `slot`, from one offset up to another. */
typedef struct {
    int start, end, slot;
    const char *name;
} cb_local_name;

typedef struct {
    int offset, line;
} cb_line_start;

/* A field or a method. */
typedef struct {
    int flags;
    const char *name, *descriptor;
    const cb_constant *value; /* a field's first value, or NULL */

    const uint8_t *code; /* lent from the file's bytes; NULL if there is none */
    int code_size, max_stack, max_locals;
    cb_handler *handlers;
    cb_local_name *local_names;
    cb_line_start *lines;
    int handler_count, local_name_count, line_count;
} cb_member;

typedef struct {
    int version, flags;
    const char *source_name;       /* of its Java file, or NULL */
    const char *name, *super_name; /* with slashes; `super_name` may be NULL */
    const char **interfaces;
    cb_member *fields, *methods;
    cb_constant *pool;
    int interface_count, field_count, method_count, pool_count;
} cb_class_file;

/* True if the bytes start as a class file does, for as long as they last. */
bool cb_looks_like_class(const uint8_t *bytes, size_t size);

/* False, with a problem that names `path`, if the file is cut short or damaged. */
bool cb_class_file_read(cb_class_file *file, const char *path, const uint8_t *bytes, size_t size,
                        cb_problem *problem);

/* The pool's entry, or an empty one for a bad index. */
const cb_constant *cb_class_file_constant(const cb_class_file *file, int index);

#endif
