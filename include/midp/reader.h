/* InputStreamReader: a stream of bytes, read as Java chars. */
#ifndef MIDP_READER_H
#define MIDP_READER_H

#include <midp/input_stream.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_input_stream_reader);

/*
 * A reader of the default encoding, which is ISO-8859-1 unless the property Candybar-Encoding names
 * another. Under Java's rules it takes from `stream` only the bytes of the chars that are read.
 * Otherwise it uses up the rest of `stream` at once.
 */
MIDP_API midp_input_stream_reader *midp_input_stream_reader_new(midp_input_stream *stream);

/*
 * The same in ISO-8859-1, US-ASCII, UTF-8, UTF-16, UTF-16BE, UTF-16LE, or a regional encoding that
 * docs/java-library.md lists. Any other `encoding` is an UnsupportedEncodingException.
 * Malformed bytes read as U+FFFD.
 */
MIDP_API midp_input_stream_reader *
midp_input_stream_reader_new_with_encoding(midp_input_stream *stream, const char *encoding);

/* The next char. -1 at the end, and when refused. */
MIDP_API int midp_input_stream_reader_read(midp_input_stream_reader *reader);

/* Fills as much of `chars` as it can, and returns how much. -1 at the end, and when refused. */
MIDP_API int midp_input_stream_reader_read_chars(midp_input_stream_reader *reader, uint16_t *chars,
                                                 int count);

/* The same for `length` chars from `offset`. Outside the array is an IndexOutOfBoundsException. */
MIDP_API int midp_input_stream_reader_read_range(midp_input_stream_reader *reader, uint16_t *chars,
                                                 int count, int offset, int length);

/* Passes over up to `n` chars, and returns how many. Negative is an IllegalArgumentException. */
MIDP_API int64_t midp_input_stream_reader_skip(midp_input_stream_reader *reader, int64_t n);

/* True if a char is left, as far as the stream can tell without reading. */
MIDP_API bool midp_input_stream_reader_ready(const midp_input_stream_reader *reader);

/* As on a phone, a reader can mark its place and go back to it if its stream can. */
MIDP_API bool midp_input_stream_reader_mark_supported(const midp_input_stream_reader *reader);

/* These do so. If the stream cannot, each is an IOException. */
MIDP_API midp_status midp_input_stream_reader_mark(midp_input_stream_reader *reader,
                                                   int read_limit);
MIDP_API midp_status midp_input_stream_reader_reset(midp_input_stream_reader *reader);

/* Closes the reader and its stream. Reading is then an IOException; closing again is harmless. */
MIDP_API midp_status midp_input_stream_reader_close(midp_input_stream_reader *reader);

/* InputStreamReader is the only Reader. */
typedef midp_input_stream_reader midp_reader;
#define midp_reader_read midp_input_stream_reader_read
#define midp_reader_read_chars midp_input_stream_reader_read_chars
#define midp_reader_read_range midp_input_stream_reader_read_range
#define midp_reader_skip midp_input_stream_reader_skip
#define midp_reader_ready midp_input_stream_reader_ready
#define midp_reader_mark_supported midp_input_stream_reader_mark_supported
#define midp_reader_mark midp_input_stream_reader_mark
#define midp_reader_reset midp_input_stream_reader_reset
#define midp_reader_close midp_input_stream_reader_close

MIDP_END_DECLS

#ifndef __cplusplus
#define midp_input_stream_reader_new(stream)                                                       \
    midp_input_stream_reader_new(midp_as_input_stream(stream))
#define midp_input_stream_reader_new_with_encoding(stream, encoding)                               \
    midp_input_stream_reader_new_with_encoding(midp_as_input_stream(stream), encoding)
#endif

#endif
