/* InputStreamReader. Its stream is in memory, so it decodes all of it up front. */
#include <string.h>

#include "api/cldc/array.h"
#include "api/cldc/encoding.h"
#include "api/cldc/streams.h"

struct midp_input_stream_reader {
    cb_object object;
    midp_input_stream *stream; /* held */
    uint16_t *chars;           /* NULL once closed */
    int position, count;
};

static void finalize_reader(void *object)
{
    cb_drop(((midp_input_stream_reader *)object)->stream);
}

static const cb_class reader_class = {.name = "InputStreamReader", .finalize = finalize_reader};

static midp_input_stream_reader *new_reader(const char *function, midp_input_stream *stream,
                                            const char *encoding_name)
{
    cb_encoding encoding;
    cb_stream_cursor *cursor = cb_input_stream_cursor(function, stream);
    if (!cursor || !cb_find_encoding(function, encoding_name, &encoding))
        return NULL;
    midp_input_stream_reader *reader = cb_object_new(&reader_class, sizeof *reader);
    if (!reader)
        return NULL;
    const int size = cursor->end - cursor->position;
    reader->chars = cb_alloc(reader, (size_t)size, sizeof *reader->chars);
    if (!reader->chars) {
        midp_release(reader);
        return NULL;
    }
    reader->count = cb_decode_text(encoding, cursor->bytes + cursor->position, size, reader->chars);
    reader->stream = cb_hold(stream);
    cursor->position = cursor->end;
    return reader;
}

midp_input_stream_reader *(midp_input_stream_reader_new)(midp_input_stream *stream)
{
    return new_reader(__func__, stream, CB_DEFAULT_ENCODING);
}

midp_input_stream_reader *(midp_input_stream_reader_new_with_encoding)(midp_input_stream *stream,
                                                                       const char *encoding)
{
    return new_reader(__func__, stream, encoding);
}

static bool is_open(const char *function, const midp_input_stream_reader *reader)
{
    if (!cb_check(function, reader, &reader_class))
        return false;
    if (!reader->chars)
        cb_fail(function, MIDP_IO_EXCEPTION, "the reader is closed");
    return reader->chars != NULL;
}

static int advance(midp_input_stream_reader *reader, int64_t wanted)
{
    const int left = reader->count - reader->position;
    const int taken = wanted < left ? (int)wanted : left;
    reader->position += taken;
    return taken;
}

int midp_input_stream_reader_read(midp_input_stream_reader *reader)
{
    return is_open(__func__, reader) && advance(reader, 1) ? reader->chars[reader->position - 1]
                                                           : -1;
}

static int read_range(const char *function, midp_input_stream_reader *reader, uint16_t *chars,
                      int count, int offset, int length)
{
    if (!is_open(function, reader) ||
        !cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, offset, length))
        return -1;
    const uint16_t *next = reader->chars + reader->position;
    const int taken = advance(reader, length);
    memcpy(chars + offset, next, (size_t)taken * sizeof *chars);
    return taken == 0 && length > 0 ? -1 : taken;
}

int midp_input_stream_reader_read_chars(midp_input_stream_reader *reader, uint16_t *chars,
                                        int count)
{
    return read_range(__func__, reader, chars, count, 0, count);
}

int midp_input_stream_reader_read_range(midp_input_stream_reader *reader, uint16_t *chars,
                                        int count, int offset, int length)
{
    return read_range(__func__, reader, chars, count, offset, length);
}

int64_t midp_input_stream_reader_skip(midp_input_stream_reader *reader, int64_t n)
{
    if (n >= 0)
        return is_open(__func__, reader) ? advance(reader, n) : 0;
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "n is negative");
    return 0;
}

bool midp_input_stream_reader_ready(const midp_input_stream_reader *reader)
{
    return is_open(__func__, reader) && reader->position < reader->count;
}

midp_status midp_input_stream_reader_close(midp_input_stream_reader *reader)
{
    if (!CB_CHECK(reader, reader_class))
        return midp_last_error();
    cb_free(reader->chars);
    reader->chars = NULL;
    return midp_input_stream_close(reader->stream);
}
