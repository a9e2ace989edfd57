/*
 * InputStream and its subclasses, ByteArrayInputStream and DataInputStream.
 *
 * Reading a resource's stream after it is closed is an IOException. An offset and length outside
 * the array are an IndexOutOfBoundsException.
 */
#ifndef MIDP_INPUT_STREAM_H
#define MIDP_INPUT_STREAM_H

#include <midp/array.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_input_stream);
MIDP_SUBCLASS(midp_byte_array_input_stream, midp_input_stream);
MIDP_SUBCLASS(midp_data_input_stream, midp_input_stream);
typedef midp_data_input_stream midp_data_input;

/*
 * A stream of the midlet's own on the file `name` in its res/ folder, with or without a leading
 * slash. NULL, with an IOException as the last error, if there is none. As in Java, that is not
 * thrown.
 */
MIDP_API midp_input_stream *midp_get_resource_as_stream(const char *name);
#define midp_class_get_resource_as_stream midp_get_resource_as_stream

/* Under Java's rules: the same, where a name with no leading slash lies in the class's package. */
MIDP_API midp_input_stream *midp_class_get_resource_as_stream_with_class(midp_class *type,
                                                                         const char *name);

/* What a subclass of any of these streams overrides, under Java's rules. NULL inherits. */
typedef struct midp_input_stream_callbacks {
    int (*read)(void *self);
    int (*read_range)(void *self, int8_t *bytes, int count, int offset, int length);
    int64_t (*skip)(void *self, int64_t n);
    int (*available)(void *self);
    void (*mark)(void *self, int read_limit);
    void (*reset)(void *self);
    bool (*mark_supported)(void *self);
    void (*close)(void *self);
} midp_input_stream_callbacks;

/* The base of a subclass of InputStream itself, which must have `read`. `callbacks` is copied. */
MIDP_API midp_input_stream *midp_input_stream_new(const midp_input_stream_callbacks *callbacks,
                                                  void *self);

/* Makes any other stream the base of the object `self`. Its functions then call the overrides. */
MIDP_API midp_status midp_input_stream_set_callbacks(midp_input_stream *stream,
                                                     const midp_input_stream_callbacks *callbacks,
                                                     void *self);

/* `super`: the same stream as its base class has it, for an override to call. */
MIDP_API midp_input_stream *midp_input_stream_super(midp_input_stream *stream);

/* The next byte, as 0 to 255. -1 at the end, and when refused. */
MIDP_API int midp_input_stream_read(midp_input_stream *stream);

/* Fills as much of `bytes` as it can, and returns how much. -1 at the end, and when refused. */
MIDP_API int midp_input_stream_read_bytes(midp_input_stream *stream, int8_t *bytes, int count);

/* The same for `length` bytes from `offset`. */
MIDP_API int midp_input_stream_read_range(midp_input_stream *stream, int8_t *bytes, int count,
                                          int offset, int length);

/* Passes over up to `n` bytes, and returns how many. */
MIDP_API int64_t midp_input_stream_skip(midp_input_stream *stream, int64_t n);

/* How many bytes are left. */
MIDP_API int midp_input_stream_available(const midp_input_stream *stream);

/* Remembers this place. The mark never expires, whatever `read_limit` is. */
MIDP_API void midp_input_stream_mark(midp_input_stream *stream, int read_limit);

/* Goes back to the mark, which is at the start until it is set. */
MIDP_API midp_status midp_input_stream_reset(midp_input_stream *stream);

/* True, except for a subclass of InputStream itself. */
MIDP_API bool midp_input_stream_mark_supported(const midp_input_stream *stream);

/* Lets go of a resource's bytes; a byte array stays readable. Closing twice is harmless. */
MIDP_API midp_status midp_input_stream_close(midp_input_stream *stream);

/*
 * A stream that reads `bytes` in place, as Java's does, and so sees later changes. An array from
 * <midp/array.h> lives as long as the stream; other memory must outlast the reading.
 */
MIDP_API midp_byte_array_input_stream *midp_byte_array_input_stream_new(const int8_t *bytes,
                                                                        int count);

/* The same for `length` bytes from `offset`. A length that overshoots is cut, as in Java. */
MIDP_API midp_byte_array_input_stream *
midp_byte_array_input_stream_new_range(const int8_t *bytes, int count, int offset, int length);

/*
 * Reads big-endian values from `stream`, which lives as long as the result. Under Java's rules a
 * NULL is refused only at the first use.
 */
MIDP_API midp_data_input_stream *midp_data_input_stream_new(midp_input_stream *stream);

/* The protected field `in`: the stream that it reads from. */
MIDP_API midp_input_stream *midp_data_input_stream_get_in(const midp_data_input_stream *stream);

/*
 * Each reads one value. Too few bytes are an EOFException, and as in Java those few are used up,
 * so a loop on `available` still ends.
 */
MIDP_API bool midp_data_input_stream_read_boolean(midp_data_input_stream *stream);
MIDP_API int8_t midp_data_input_stream_read_byte(midp_data_input_stream *stream);
MIDP_API int midp_data_input_stream_read_unsigned_byte(midp_data_input_stream *stream);
MIDP_API int16_t midp_data_input_stream_read_short(midp_data_input_stream *stream);
MIDP_API int midp_data_input_stream_read_unsigned_short(midp_data_input_stream *stream);
MIDP_API uint16_t midp_data_input_stream_read_char(midp_data_input_stream *stream);
MIDP_API int midp_data_input_stream_read_int(midp_data_input_stream *stream);
MIDP_API int64_t midp_data_input_stream_read_long(midp_data_input_stream *stream);
MIDP_API float midp_data_input_stream_read_float(midp_data_input_stream *stream);
MIDP_API double midp_data_input_stream_read_double(midp_data_input_stream *stream);

/*
 * Reads text that writeUTF wrote. It lasts as a String's does. Fails with an EOFException or a
 * UTFDataFormatException.
 */
MIDP_API const char *midp_data_input_stream_read_utf(midp_data_input_stream *stream);

/* Fills all of `bytes`, or else copies what is left and fails with an EOFException. */
MIDP_API midp_status midp_data_input_stream_read_fully(midp_data_input_stream *stream,
                                                       int8_t *bytes, int count);

/* The same for `length` bytes from `offset`. */
MIDP_API midp_status midp_data_input_stream_read_fully_range(midp_data_input_stream *stream,
                                                             int8_t *bytes, int count, int offset,
                                                             int length);

/* Passes over up to `n` bytes, and returns how many. */
MIDP_API int midp_data_input_stream_skip_bytes(midp_data_input_stream *stream, int n);

MIDP_END_DECLS

/* From here on: what lets a subclass stand for an InputStream. */
#ifdef __cplusplus
inline midp_input_stream *midp_as_input_stream(midp_input_stream *stream)
{
    return stream;
}
template <typename = void>
inline const midp_input_stream *midp_as_input_stream(const midp_input_stream *stream)
{
    return stream;
}
#else
MIDP_DEFINE_UPCAST(midp_input_stream)
#define midp_as_input_stream(stream)                                                               \
    _Generic((stream), MIDP_ACCEPT(midp_input_stream, midp_input_stream),                          \
             MIDP_ACCEPT(midp_byte_array_input_stream, midp_input_stream),                         \
             MIDP_ACCEPT(midp_data_input_stream, midp_input_stream),                               \
             MIDP_ACCEPT(void, midp_input_stream))(stream)

#define midp_input_stream_set_callbacks(stream, ...)                                               \
    midp_input_stream_set_callbacks(midp_as_input_stream(stream), __VA_ARGS__)
#define midp_input_stream_super(stream) midp_input_stream_super(midp_as_input_stream(stream))
#define midp_input_stream_read(stream) midp_input_stream_read(midp_as_input_stream(stream))
#define midp_input_stream_read_bytes(stream, ...)                                                  \
    midp_input_stream_read_bytes(midp_as_input_stream(stream), __VA_ARGS__)
#define midp_input_stream_read_range(stream, ...)                                                  \
    midp_input_stream_read_range(midp_as_input_stream(stream), __VA_ARGS__)
#define midp_input_stream_skip(stream, ...)                                                        \
    midp_input_stream_skip(midp_as_input_stream(stream), __VA_ARGS__)
#define midp_input_stream_available(stream)                                                        \
    midp_input_stream_available(midp_as_input_stream(stream))
#define midp_input_stream_mark(stream, ...)                                                        \
    midp_input_stream_mark(midp_as_input_stream(stream), __VA_ARGS__)
#define midp_input_stream_reset(stream) midp_input_stream_reset(midp_as_input_stream(stream))
#define midp_input_stream_mark_supported(stream)                                                   \
    midp_input_stream_mark_supported(midp_as_input_stream(stream))
#define midp_input_stream_close(stream) midp_input_stream_close(midp_as_input_stream(stream))
#define midp_data_input_stream_new(stream) midp_data_input_stream_new(midp_as_input_stream(stream))
#endif

#define midp_byte_array_input_stream_read midp_input_stream_read
#define midp_byte_array_input_stream_read_bytes midp_input_stream_read_bytes
#define midp_byte_array_input_stream_read_range midp_input_stream_read_range
#define midp_byte_array_input_stream_skip midp_input_stream_skip
#define midp_byte_array_input_stream_available midp_input_stream_available
#define midp_byte_array_input_stream_mark midp_input_stream_mark
#define midp_byte_array_input_stream_reset midp_input_stream_reset
#define midp_byte_array_input_stream_mark_supported midp_input_stream_mark_supported
#define midp_byte_array_input_stream_close midp_input_stream_close

#define midp_data_input_stream_read midp_input_stream_read
#define midp_data_input_stream_read_bytes midp_input_stream_read_bytes
#define midp_data_input_stream_read_range midp_input_stream_read_range
#define midp_data_input_stream_skip midp_input_stream_skip
#define midp_data_input_stream_available midp_input_stream_available
#define midp_data_input_stream_mark midp_input_stream_mark
#define midp_data_input_stream_reset midp_input_stream_reset
#define midp_data_input_stream_mark_supported midp_input_stream_mark_supported
#define midp_data_input_stream_close midp_input_stream_close

#endif
