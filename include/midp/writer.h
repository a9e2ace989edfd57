/*
 * OutputStreamWriter: Java chars, written as bytes. As on a phone they reach the stream at once;
 * only the first half of a surrogate pair waits for the second. A char with no code becomes '?'.
 */
#ifndef MIDP_WRITER_H
#define MIDP_WRITER_H

#include <midp/output_stream.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_output_stream_writer);

/* A writer of the default encoding. `stream` lives as long as the result. */
MIDP_API midp_output_stream_writer *midp_output_stream_writer_new(midp_output_stream *stream);

/* The same in an encoding that <midp/reader.h> lists, or an UnsupportedEncodingException. */
MIDP_API midp_output_stream_writer *
midp_output_stream_writer_new_with_encoding(midp_output_stream *stream, const char *encoding);

/* Writes the char in the low 16 bits of `c`. */
MIDP_API midp_status midp_output_stream_writer_write(midp_output_stream_writer *writer, int c);

/* Writes an array, or `length` chars from `offset`. Outside it is an IndexOutOfBoundsException. */
MIDP_API midp_status midp_output_stream_writer_write_chars(midp_output_stream_writer *writer,
                                                           const uint16_t *chars, int count);
MIDP_API midp_status midp_output_stream_writer_write_range(midp_output_stream_writer *writer,
                                                           const uint16_t *chars, int count,
                                                           int offset, int length);

/* The same for text. */
MIDP_API midp_status midp_output_stream_writer_write_string(midp_output_stream_writer *writer,
                                                            const char *text);
MIDP_API midp_status midp_output_stream_writer_write_string_range(midp_output_stream_writer *writer,
                                                                  const char *text, int offset,
                                                                  int length);

/* Flushes the stream. */
MIDP_API midp_status midp_output_stream_writer_flush(midp_output_stream_writer *writer);

/* Closes the writer and its stream. Writing is then an IOException; closing again is harmless. */
MIDP_API midp_status midp_output_stream_writer_close(midp_output_stream_writer *writer);

/* OutputStreamWriter is the only Writer. */
typedef midp_output_stream_writer midp_writer;
#define midp_writer_write midp_output_stream_writer_write
#define midp_writer_write_chars midp_output_stream_writer_write_chars
#define midp_writer_write_range midp_output_stream_writer_write_range
#define midp_writer_write_string midp_output_stream_writer_write_string
#define midp_writer_write_string_range midp_output_stream_writer_write_string_range
#define midp_writer_flush midp_output_stream_writer_flush
#define midp_writer_close midp_output_stream_writer_close

MIDP_END_DECLS

#ifndef __cplusplus
#define midp_output_stream_writer_new(stream)                                                      \
    midp_output_stream_writer_new(midp_as_output_stream(stream))
#define midp_output_stream_writer_new_with_encoding(stream, encoding)                              \
    midp_output_stream_writer_new_with_encoding(midp_as_output_stream(stream), encoding)
#endif

#endif
