/*
 * PrintStream: an OutputStream that also takes text and numbers. It keeps each IOException to
 * itself, such as that of a write after it is closed, and only notes that there was one.
 */
#ifndef MIDP_PRINT_STREAM_H
#define MIDP_PRINT_STREAM_H

#include <midp/output_stream.h>

MIDP_BEGIN_DECLS

/* Prints to `stream` in the default encoding. `stream` lives as long as the result. */
MIDP_API midp_print_stream *midp_print_stream_new(midp_output_stream *stream);

/* System.out and System.err, lent. They print to stdout and stderr, in UTF-8 and at once. */
MIDP_API midp_print_stream *midp_system_out(void);
MIDP_API midp_print_stream *midp_system_err(void);

/* Each prints a value as String.valueOf spells it. NULL text is "null". */
MIDP_API void midp_print_stream_print(midp_print_stream *stream, const char *text);
MIDP_API void midp_print_stream_print_boolean(midp_print_stream *stream, bool value);
MIDP_API void midp_print_stream_print_char(midp_print_stream *stream, uint16_t c);
MIDP_API void midp_print_stream_print_int(midp_print_stream *stream, int value);
MIDP_API void midp_print_stream_print_long(midp_print_stream *stream, int64_t value);
MIDP_API void midp_print_stream_print_float(midp_print_stream *stream, float value);
MIDP_API void midp_print_stream_print_double(midp_print_stream *stream, double value);
MIDP_API void midp_print_stream_print_chars(midp_print_stream *stream, const uint16_t *chars,
                                            int count);

/* The same, and then a '\n'. */
MIDP_API void midp_print_stream_println(midp_print_stream *stream, const char *text);
MIDP_API void midp_print_stream_println_boolean(midp_print_stream *stream, bool value);
MIDP_API void midp_print_stream_println_char(midp_print_stream *stream, uint16_t c);
MIDP_API void midp_print_stream_println_int(midp_print_stream *stream, int value);
MIDP_API void midp_print_stream_println_long(midp_print_stream *stream, int64_t value);
MIDP_API void midp_print_stream_println_float(midp_print_stream *stream, float value);
MIDP_API void midp_print_stream_println_double(midp_print_stream *stream, double value);
MIDP_API void midp_print_stream_println_chars(midp_print_stream *stream, const uint16_t *chars,
                                              int count);

/* Flushes the stream unless it is closed. True if it has ever had an IOException. */
MIDP_API bool midp_print_stream_check_error(midp_print_stream *stream);

/* Notes an error, as an IOException would. */
MIDP_API void midp_print_stream_set_error(midp_print_stream *stream);

MIDP_END_DECLS

#ifndef __cplusplus
#define midp_print_stream_new(stream) midp_print_stream_new(midp_as_output_stream(stream))
#endif

/* Under Java's rules: each prints what the object's toString gives. */
#define midp_print_stream_print_object(stream, object)                                             \
    midp_print_stream_print(stream, midp_string_value_of_object(object))
#define midp_print_stream_println_object(stream, object)                                           \
    midp_print_stream_println(stream, midp_string_value_of_object(object))

#define midp_print_stream_write midp_output_stream_write
#define midp_print_stream_write_bytes midp_output_stream_write_bytes
#define midp_print_stream_write_range midp_output_stream_write_range
#define midp_print_stream_flush midp_output_stream_flush
#define midp_print_stream_close midp_output_stream_close

#endif
