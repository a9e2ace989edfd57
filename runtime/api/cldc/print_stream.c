/* PrintStream, and the two that lead to the console. */
#include <midp/print_stream.h>

#include <stdio.h>

#include "api/cldc/number_text.h"
#include "api/cldc/output_stream.h"
#include "api/cldc/writer.h"
#include "core/exception.h"
#include "core/reset.h"

struct midp_print_stream {
    midp_output_stream base;
    cb_text_output output;
    bool has_error;
};

static void finalize_print_stream(void *object)
{
    cb_drop(((midp_print_stream *)object)->output.stream);
}

static const cb_class print_class = {.name = "PrintStream",
                                     .base = &cb_output_stream_class,
                                     .finalize = finalize_print_stream,
                                     .java = &midp_print_stream_class};

/* Using a closed stream is an error to note. */
static bool is_open(midp_print_stream *stream)
{
    stream->has_error |= stream->output.is_closed;
    return !stream->output.is_closed;
}

/* Only a subclass of the midlet's can throw. Its IOException is noted, and any other goes on. */
static midp_status outcome(midp_print_stream *stream, void *thrown, midp_status status)
{
    if (thrown && !midp_class_is_instance(&midp_io_exception_class, thrown))
        MIDP_THROW(thrown);
    stream->has_error |= thrown != NULL;
    cb_is_error_pending = cb_has_java_rules && status != MIDP_OK;
    return status;
}

/* Makes the call, and returns its outcome from the function that this stands in. */
#define RETURN_QUIETLY(stream, call)                                                               \
    do {                                                                                           \
        volatile midp_status status = MIDP_OK;                                                     \
        void *thrown;                                                                              \
        CB_CATCH(thrown, status = (call));                                                         \
        return outcome(stream, thrown, status);                                                    \
    } while (0)

static midp_status write_through(const char *function, void *self, const void *bytes, int size)
{
    midp_print_stream *stream = self;
    if (!is_open(stream))
        return MIDP_OK;
    RETURN_QUIETLY(stream, cb_output_stream_write(function, stream->output.stream, bytes, size));
}

static midp_status write_byte_through(const char *function, void *self, int value)
{
    midp_print_stream *stream = self;
    if (!is_open(stream))
        return MIDP_OK;
    RETURN_QUIETLY(stream, cb_output_stream_write_byte(function, stream->output.stream, value));
}

static midp_status write_text(const char *function, midp_print_stream *stream, cb_chars chars)
{
    RETURN_QUIETLY(stream, cb_text_output_write(function, &stream->output, chars));
}

static midp_status flush_through(void *self)
{
    midp_print_stream *stream = self;
    if (!is_open(stream))
        return MIDP_OK;
    RETURN_QUIETLY(stream, midp_output_stream_flush(stream->output.stream));
}

static midp_status close_through(void *self)
{
    midp_print_stream *stream = self;
    RETURN_QUIETLY(stream, cb_text_output_close("midp_output_stream_close", &stream->output));
}

static midp_print_stream *set_up(midp_print_stream *stream, midp_output_stream *target,
                                 cb_encoding encoding)
{
    static const cb_output_methods methods = {write_through, write_byte_through, flush_through,
                                              close_through};
    if (stream) {
        stream->base.methods = &methods;
        stream->output =
            (cb_text_output){.stream = cb_hold(target), .encoder = {.encoding = encoding}};
    }
    return stream;
}

midp_print_stream *(midp_print_stream_new)(midp_output_stream *stream)
{
    cb_encoding encoding;
    if (!CB_CHECK(stream, cb_output_stream_class) ||
        !cb_find_encoding(__func__, cb_default_encoding(), &encoding))
        return NULL;
    return set_up(cb_object_new(&print_class, sizeof(midp_print_stream)), stream, encoding);
}

typedef struct {
    midp_output_stream file;
    midp_print_stream *printer; /* held, once it has been asked for */
} console;

static midp_status write_to_console(const char *function, void *self, const void *bytes, int size);

static const cb_output_methods console_methods = {.write = write_to_console};
static console out = {
    .file = {CB_STATIC_OBJECT(cb_output_stream_class), .methods = &console_methods}};
static console err = {
    .file = {CB_STATIC_OBJECT(cb_output_stream_class), .methods = &console_methods}};

void cb_consoles_reset(void)
{
    out.printer = err.printer = NULL;
}

/* A full disk or a closed pipe is kept from the midlet, whose run must not depend on it. */
static midp_status write_to_console(const char *function, void *self, const void *bytes, int size)
{
    (void)function;
    FILE *file = self == &out ? stdout : stderr;
    fwrite(bytes, 1, (size_t)size, file);
    fflush(file);
    return MIDP_OK;
}

static midp_print_stream *printer_of(console *target)
{
    if (!target->printer)
        target->printer = set_up(cb_object_new_held(&print_class, sizeof(midp_print_stream)),
                                 &target->file, CB_UTF_8);
    return target->printer;
}

midp_print_stream *midp_system_out(void)
{
    return printer_of(&out);
}

midp_print_stream *midp_system_err(void)
{
    return printer_of(&err);
}

bool midp_print_stream_check_error(midp_print_stream *stream)
{
    if (!CB_CHECK(stream, print_class))
        return false;
    if (!stream->output.is_closed)
        flush_through(stream);
    return stream->has_error;
}

void midp_print_stream_set_error(midp_print_stream *stream)
{
    if (CB_CHECK(stream, print_class))
        stream->has_error = true;
}

/* False if the call is refused. */
static bool print(const char *function, midp_print_stream *stream, cb_chars chars)
{
    return chars.at && cb_check(function, stream, &print_class) &&
           (!is_open(stream) || write_text(function, stream, chars) == MIDP_OK);
}

static void println(const char *function, midp_print_stream *stream, cb_chars chars)
{
    if (print(function, stream, chars))
        print(function, stream, (cb_chars){&(uint16_t){'\n'}, 1});
}

void midp_print_stream_print(midp_print_stream *stream, const char *text)
{
    print(__func__, stream, cb_printed_chars_of(__func__, text));
}

void midp_print_stream_print_boolean(midp_print_stream *stream, bool value)
{
    print(__func__, stream, cb_printed_chars_of(__func__, value ? "true" : "false"));
}

void midp_print_stream_print_char(midp_print_stream *stream, uint16_t c)
{
    print(__func__, stream, (cb_chars){&c, 1});
}

void midp_print_stream_print_int(midp_print_stream *stream, int value)
{
    print(__func__, stream,
          cb_printed_chars_of(__func__, cb_spell_long(CB_NUMBER_ROOM, value, 10)));
}

void midp_print_stream_print_long(midp_print_stream *stream, int64_t value)
{
    print(__func__, stream,
          cb_printed_chars_of(__func__, cb_spell_long(CB_NUMBER_ROOM, value, 10)));
}

void midp_print_stream_print_float(midp_print_stream *stream, float value)
{
    print(__func__, stream, cb_printed_chars_of(__func__, cb_spell_float(CB_NUMBER_ROOM, value)));
}

void midp_print_stream_print_double(midp_print_stream *stream, double value)
{
    print(__func__, stream, cb_printed_chars_of(__func__, cb_spell_double(CB_NUMBER_ROOM, value)));
}

void midp_print_stream_print_chars(midp_print_stream *stream, const uint16_t *chars, int count)
{
    print(__func__, stream, cb_chars_of_array(__func__, chars, count));
}

void midp_print_stream_println(midp_print_stream *stream, const char *text)
{
    println(__func__, stream, cb_printed_chars_of(__func__, text));
}

void midp_print_stream_println_boolean(midp_print_stream *stream, bool value)
{
    println(__func__, stream, cb_printed_chars_of(__func__, value ? "true" : "false"));
}

void midp_print_stream_println_char(midp_print_stream *stream, uint16_t c)
{
    println(__func__, stream, (cb_chars){&c, 1});
}

void midp_print_stream_println_int(midp_print_stream *stream, int value)
{
    println(__func__, stream,
            cb_printed_chars_of(__func__, cb_spell_long(CB_NUMBER_ROOM, value, 10)));
}

void midp_print_stream_println_long(midp_print_stream *stream, int64_t value)
{
    println(__func__, stream,
            cb_printed_chars_of(__func__, cb_spell_long(CB_NUMBER_ROOM, value, 10)));
}

void midp_print_stream_println_float(midp_print_stream *stream, float value)
{
    println(__func__, stream, cb_printed_chars_of(__func__, cb_spell_float(CB_NUMBER_ROOM, value)));
}

void midp_print_stream_println_double(midp_print_stream *stream, double value)
{
    println(__func__, stream,
            cb_printed_chars_of(__func__, cb_spell_double(CB_NUMBER_ROOM, value)));
}

void midp_print_stream_println_chars(midp_print_stream *stream, const uint16_t *chars, int count)
{
    println(__func__, stream, cb_chars_of_array(__func__, chars, count));
}
