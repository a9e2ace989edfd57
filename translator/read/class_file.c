#include "translator/read/class_file.h"

#include <string.h>

#include "base/utf8.h"
#include "translator/base/arena.h"

/* After the first fault every read gives zeros, so that callers need not check each one. */
typedef struct {
    const uint8_t *at, *end;
    const char *fault;
    cb_class_file *file;
} reader;

static void fail(reader *in, const char *fault)
{
    if (!in->fault)
        in->fault = fault;
    in->at = in->end;
}

static const uint8_t *take(reader *in, size_t size)
{
    if (size > (size_t)(in->end - in->at)) {
        fail(in, "it is cut short");
        return NULL;
    }
    in->at += size;
    return in->at - size;
}

static uint64_t take_number(reader *in, size_t size)
{
    const uint8_t *bytes = take(in, size);
    uint64_t value = 0;
    for (size_t i = 0; bytes && i < size; i++)
        value = value << 8 | bytes[i];
    return value;
}

static int take_u2(reader *in)
{
    return (int)take_number(in, 2);
}

/* The number of items that follow. Each takes a byte or more, which bounds what is allocated. */
static int take_count(reader *in)
{
    const int count = take_u2(in);
    if (count > in->end - in->at)
        fail(in, "it is cut short");
    return in->fault ? 0 : count;
}

/* Java's modified UTF-8, or any bytes at all, as the runtime's text. */
static const char *take_text(reader *in)
{
    const int size = take_count(in);
    const uint8_t *bytes = take(in, (size_t)size);
    char *raw = cb_arena_alloc(2 * (size_t)size + 1, 1), *end = raw;
    bool is_ascii = true;
    for (int i = 0; i < size; i++) {
        if (bytes[i])
            *end++ = (char)bytes[i];
        else
            end += cb_utf8_put(end, 0);
        is_ascii = is_ascii && bytes[i] < 0x80;
    }
    if (is_ascii)
        return raw;
    uint16_t *chars = CB_ARENA_NEW(uint16_t, (size_t)size);
    int count = 0;
    cb_char_reader chars_in = {.text = raw};
    for (int c; (c = cb_read_char(&chars_in)) >= 0;)
        chars[count++] = (uint16_t)c;
    char *text = cb_arena_alloc(3 * (size_t)count + 1, 1);
    cb_utf8_from_chars(text, chars, count);
    return text;
}

const cb_constant *cb_class_file_constant(const cb_class_file *file, int index)
{
    static const cb_constant none;
    return index > 0 && index < file->pool_count ? &file->pool[index] : &none;
}

static const cb_constant *look_up(reader *in, uint64_t index, int tag)
{
    static const cb_constant blank = {.text = "", .owner = "", .descriptor = ""};
    const cb_constant *constant = cb_class_file_constant(in->file, (int)(index & 0xffff));
    if (constant->tag != tag)
        fail(in, "it refers to a constant of the wrong kind");
    return in->fault ? &blank : constant;
}

static const char *take_name(reader *in, int tag)
{
    return look_up(in, take_number(in, 2), tag)->text;
}

static void follow_references(reader *in)
{
    cb_constant *const end = in->file->pool + in->file->pool_count;
    for (cb_constant *c = in->file->pool; c < end; c++) {
        if (c->tag == CB_TAG_CLASS || c->tag == CB_TAG_STRING)
            c->text = look_up(in, c->bits, CB_TAG_UTF8)->text;
        if (c->tag == CB_TAG_NAME_AND_TYPE) {
            c->text = look_up(in, c->bits >> 16, CB_TAG_UTF8)->text;
            c->descriptor = look_up(in, c->bits, CB_TAG_UTF8)->text;
        }
    }
    for (cb_constant *c = in->file->pool; c < end; c++) {
        if (c->tag >= CB_TAG_FIELD && c->tag <= CB_TAG_INTERFACE_METHOD) {
            c->owner = look_up(in, c->bits >> 16, CB_TAG_CLASS)->text;
            c->text = look_up(in, c->bits, CB_TAG_NAME_AND_TYPE)->text;
            c->descriptor = look_up(in, c->bits, CB_TAG_NAME_AND_TYPE)->descriptor;
        }
    }
}

static void read_pool(reader *in)
{
    /* By tag. From 15 on they are method handles, dynamic calls and modules, which we pass over. */
    static const uint8_t sizes[] = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    cb_class_file *file = in->file;
    file->pool_count = take_count(in);
    file->pool = CB_ARENA_NEW(cb_constant, (size_t)file->pool_count);
    for (int i = 1; i < file->pool_count && !in->fault; i++) {
        cb_constant *constant = &file->pool[i];
        constant->tag = (int)take_number(in, 1);
        if (constant->tag == CB_TAG_UTF8)
            constant->text = take_text(in);
        else if (constant->tag < CB_COUNT(sizes) && sizes[constant->tag])
            constant->bits = take_number(in, sizes[constant->tag]);
        else
            fail(in, "it has a constant of an unknown kind");
        i += constant->tag == CB_TAG_LONG || constant->tag == CB_TAG_DOUBLE;
    }
    follow_references(in);
}

/* Obfuscators leave rubbish in debug information, which no phone reads. So these refuse nothing. */

static void read_local_names(reader in, cb_member *method)
{
    for (int count = take_count(&in); count > 0; count--) {
        cb_local_name local = {.start = take_u2(&in)};
        local.end = local.start + take_u2(&in);
        local.name = take_name(&in, CB_TAG_UTF8);
        take(&in, 2);
        local.slot = take_u2(&in);
        if (!in.fault)
            CB_APPEND(method->local_names, method->local_name_count, local);
    }
}

static void read_lines(reader in, cb_member *method)
{
    for (int count = take_count(&in); count > 0; count--) {
        cb_line_start start = {.offset = take_u2(&in)};
        start.line = take_u2(&in);
        if (!in.fault)
            CB_APPEND(method->lines, method->line_count, start);
    }
}

/* Returns the attribute's name, and a reader for its content. */
static const char *take_attribute(reader *in, reader *content)
{
    const char *name = take_name(in, CB_TAG_UTF8);
    const size_t size = (size_t)take_number(in, 4);
    const uint8_t *start = in->at;
    take(in, size);
    *content = (reader){start, in->at, in->fault, in->file};
    return in->fault ? "" : name;
}

static void read_code(reader *in, cb_member *method)
{
    method->max_stack = take_u2(in);
    method->max_locals = take_u2(in);
    const size_t size = (size_t)take_number(in, 4);
    if (size == 0 || size > UINT16_MAX)
        fail(in, "a method's code is empty, or longer than Java allows");
    method->code = take(in, size);
    method->code_size = method->code ? (int)size : 0;
    method->handler_count = take_count(in);
    method->handlers = CB_ARENA_NEW(cb_handler, method->handler_count);
    for (int i = 0; i < method->handler_count; i++) {
        cb_handler *handler = &method->handlers[i];
        handler->start = take_u2(in);
        handler->end = take_u2(in);
        handler->target = take_u2(in);
        const uint64_t caught = take_number(in, 2);
        handler->class_name = caught ? look_up(in, caught, CB_TAG_CLASS)->text : NULL;
    }
    reader content;
    for (int count = take_count(in); count > 0; count--) {
        const char *name = take_attribute(in, &content);
        if (strcmp(name, "LocalVariableTable") == 0)
            read_local_names(content, method);
        if (strcmp(name, "LineNumberTable") == 0)
            read_lines(content, method);
    }
}

static void read_member(reader *in, cb_member *member, bool is_method)
{
    member->flags = take_u2(in);
    member->name = take_name(in, CB_TAG_UTF8);
    member->descriptor = take_name(in, CB_TAG_UTF8);
    for (int count = take_count(in); count > 0; count--) {
        reader content;
        const char *name = take_attribute(in, &content);
        if (is_method && strcmp(name, "Code") == 0)
            read_code(&content, member);
        if (!is_method && strcmp(name, "ConstantValue") == 0)
            member->value = cb_class_file_constant(in->file, take_u2(&content));
        if (strcmp(name, "Synthetic") == 0)
            member->flags |= CB_ACC_SYNTHETIC;
        if (content.fault)
            fail(in, content.fault);
    }
}

static cb_member *read_members(reader *in, int *count, bool are_methods)
{
    *count = take_count(in);
    cb_member *members = CB_ARENA_NEW(cb_member, (size_t)*count);
    for (int i = 0; i < *count && !in->fault; i++)
        read_member(in, &members[i], are_methods);
    return members;
}

bool cb_looks_like_class(const uint8_t *bytes, size_t size)
{
    return memcmp(bytes, "\xca\xfe\xba\xbe", size < 4 ? size : 4) == 0;
}

bool cb_class_file_read(cb_class_file *file, const char *path, const uint8_t *bytes, size_t size,
                        cb_problem *problem)
{
    *file = (cb_class_file){0};
    reader in = {bytes, bytes + size, NULL, file};
    if (!cb_looks_like_class(bytes, size))
        fail(&in, "it does not start as one");
    take(&in, 6); /* the magic number and the minor version */
    file->version = take_u2(&in);
    read_pool(&in);
    file->flags = take_u2(&in);
    file->name = take_name(&in, CB_TAG_CLASS);
    const uint64_t super = take_number(&in, 2);
    file->super_name = super ? look_up(&in, super, CB_TAG_CLASS)->text : NULL;
    for (int count = take_count(&in); count > 0; count--)
        CB_APPEND(file->interfaces, file->interface_count, take_name(&in, CB_TAG_CLASS));
    file->fields = read_members(&in, &file->field_count, false);
    file->methods = read_members(&in, &file->method_count, true);
    reader content;
    for (int count = take_count(&in); count > 0; count--)
        if (strcmp(take_attribute(&in, &content), "SourceFile") == 0)
            file->source_name = take_name(&content, CB_TAG_UTF8);
    return !in.fault || cb_refuse(problem, "%s: a damaged class file: %s", path, in.fault);
}
