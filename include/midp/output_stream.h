/* OutputStream and its subclasses, ByteArrayOutputStream and DataOutputStream. */
#ifndef MIDP_OUTPUT_STREAM_H
#define MIDP_OUTPUT_STREAM_H

#include <midp/array.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_output_stream);
MIDP_SUBCLASS(midp_byte_array_output_stream, midp_output_stream);
MIDP_SUBCLASS(midp_data_output_stream, midp_output_stream);
MIDP_SUBCLASS(midp_print_stream, midp_output_stream); /* see <midp/print_stream.h> */
typedef midp_data_output_stream midp_data_output;

/* What a subclass of any of these streams overrides, under Java's rules. NULL inherits. */
typedef struct midp_output_stream_callbacks {
    void (*write)(void *self, int value);
    void (*write_range)(void *self, const int8_t *bytes, int count, int offset, int length);
    void (*flush)(void *self);
    void (*close)(void *self);
} midp_output_stream_callbacks;

/* The base of a subclass of OutputStream itself, which must have `write`. `callbacks` is copied. */
MIDP_API midp_output_stream *midp_output_stream_new(const midp_output_stream_callbacks *callbacks,
                                                    void *self);

/* Makes any other stream the base of the object `self`. Its functions then call the overrides. */
MIDP_API midp_status midp_output_stream_set_callbacks(midp_output_stream *stream,
                                                      const midp_output_stream_callbacks *callbacks,
                                                      void *self);

/* `super`: the same stream as its base class has it, for an override to call. */
MIDP_API midp_output_stream *midp_output_stream_super(midp_output_stream *stream);

/* Writes the low eight bits of `value`. */
MIDP_API midp_status midp_output_stream_write(midp_output_stream *stream, int value);

/* Writes a whole array. */
MIDP_API midp_status midp_output_stream_write_bytes(midp_output_stream *stream, const int8_t *bytes,
                                                    int count);

/* Writes `length` bytes from `offset`. Outside the array is an IndexOutOfBoundsException. */
MIDP_API midp_status midp_output_stream_write_range(midp_output_stream *stream, const int8_t *bytes,
                                                    int count, int offset, int length);

/* A stream that wraps another passes these on. As in Java, a byte array ignores both. */
MIDP_API midp_status midp_output_stream_flush(midp_output_stream *stream);
MIDP_API midp_status midp_output_stream_close(midp_output_stream *stream);

/* A stream that collects what is written, in memory. */
MIDP_API midp_byte_array_output_stream *midp_byte_array_output_stream_new(void);

/* The same. `size` is a hint, and an IllegalArgumentException if negative. */
MIDP_API midp_byte_array_output_stream *midp_byte_array_output_stream_new_with_size(int size);

/* A copy of the bytes so far, as an array of the midlet's own (see <midp/array.h>). */
MIDP_API int8_t *
midp_byte_array_output_stream_to_byte_array(const midp_byte_array_output_stream *stream);

/* The bytes so far as text, in the default encoding. */
MIDP_API const char *
midp_byte_array_output_stream_to_string(const midp_byte_array_output_stream *stream);

/* How many bytes there are so far. */
MIDP_API int midp_byte_array_output_stream_size(const midp_byte_array_output_stream *stream);

/* Empties the stream, to be used again. */
MIDP_API void midp_byte_array_output_stream_reset(midp_byte_array_output_stream *stream);

/*
 * Writes big-endian values to `stream`, which lives as long as the result. Under Java's rules a
 * NULL is refused only at the first use.
 */
MIDP_API midp_data_output_stream *midp_data_output_stream_new(midp_output_stream *stream);

/* The protected field `out`: the stream that it writes to. */
MIDP_API midp_output_stream *midp_data_output_stream_get_out(const midp_data_output_stream *stream);

/* Each writes one value. A byte, short or char is the low bits of `value`. */
MIDP_API midp_status midp_data_output_stream_write_boolean(midp_data_output_stream *stream,
                                                           bool value);
MIDP_API midp_status midp_data_output_stream_write_byte(midp_data_output_stream *stream, int value);
MIDP_API midp_status midp_data_output_stream_write_short(midp_data_output_stream *stream,
                                                         int value);
MIDP_API midp_status midp_data_output_stream_write_char(midp_data_output_stream *stream, int value);
MIDP_API midp_status midp_data_output_stream_write_int(midp_data_output_stream *stream, int value);
MIDP_API midp_status midp_data_output_stream_write_long(midp_data_output_stream *stream,
                                                        int64_t value);
MIDP_API midp_status midp_data_output_stream_write_float(midp_data_output_stream *stream,
                                                         float value);
MIDP_API midp_status midp_data_output_stream_write_double(midp_data_output_stream *stream,
                                                          double value);

/* Writes each Java char of `text` as two bytes, with no length. */
MIDP_API midp_status midp_data_output_stream_write_chars(midp_data_output_stream *stream,
                                                         const char *text);

/*
 * Writes a two-byte length, then `text` in Java's modified UTF-8. More than 65,535 bytes are a
 * UTFDataFormatException.
 */
MIDP_API midp_status midp_data_output_stream_write_utf(midp_data_output_stream *stream,
                                                       const char *text);

MIDP_END_DECLS

/* From here on: what lets a subclass stand for an OutputStream. */
#ifdef __cplusplus
inline midp_output_stream *midp_as_output_stream(midp_output_stream *stream)
{
    return stream;
}
template <typename = void>
inline const midp_output_stream *midp_as_output_stream(const midp_output_stream *stream)
{
    return stream;
}
#else
MIDP_DEFINE_UPCAST(midp_output_stream)
#define midp_as_output_stream(stream)                                                              \
    _Generic((stream), MIDP_ACCEPT(midp_output_stream, midp_output_stream),                        \
             MIDP_ACCEPT(midp_byte_array_output_stream, midp_output_stream),                       \
             MIDP_ACCEPT(midp_data_output_stream, midp_output_stream),                             \
             MIDP_ACCEPT(midp_print_stream, midp_output_stream),                                   \
             MIDP_ACCEPT(void, midp_output_stream))(stream)

#define midp_output_stream_set_callbacks(stream, ...)                                              \
    midp_output_stream_set_callbacks(midp_as_output_stream(stream), __VA_ARGS__)
#define midp_output_stream_super(stream) midp_output_stream_super(midp_as_output_stream(stream))
#define midp_output_stream_write(stream, ...)                                                      \
    midp_output_stream_write(midp_as_output_stream(stream), __VA_ARGS__)
#define midp_output_stream_write_bytes(stream, ...)                                                \
    midp_output_stream_write_bytes(midp_as_output_stream(stream), __VA_ARGS__)
#define midp_output_stream_write_range(stream, ...)                                                \
    midp_output_stream_write_range(midp_as_output_stream(stream), __VA_ARGS__)
#define midp_output_stream_flush(stream) midp_output_stream_flush(midp_as_output_stream(stream))
#define midp_output_stream_close(stream) midp_output_stream_close(midp_as_output_stream(stream))
#define midp_data_output_stream_new(stream)                                                        \
    midp_data_output_stream_new(midp_as_output_stream(stream))
#endif

#define midp_byte_array_output_stream_write midp_output_stream_write
#define midp_byte_array_output_stream_write_bytes midp_output_stream_write_bytes
#define midp_byte_array_output_stream_write_range midp_output_stream_write_range
#define midp_byte_array_output_stream_flush midp_output_stream_flush
#define midp_byte_array_output_stream_close midp_output_stream_close

#define midp_data_output_stream_write midp_output_stream_write
#define midp_data_output_stream_write_bytes midp_output_stream_write_bytes
#define midp_data_output_stream_write_range midp_output_stream_write_range
#define midp_data_output_stream_flush midp_output_stream_flush
#define midp_data_output_stream_close midp_output_stream_close

#endif
