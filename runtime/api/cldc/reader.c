/* InputStreamReader. It asks its stream for one byte at a time, so that it never takes too many. */
#include "api/cldc/array.h"
#include "api/cldc/encoding.h"
#include "api/cldc/streams.h"

struct midp_input_stream_reader {
    cb_object object;
    midp_input_stream *stream; /* held */
    midp_input_stream *source; /* where the bytes come from: `stream` or a copy of it; held */
    cb_text_decoder decoder, decoder_at_mark;
    bool is_closed;
};

static void finalize_reader(void *object)
{
    midp_input_stream_reader *reader = object;
    cb_drop(reader->stream);
    cb_drop(reader->source);
}

static const cb_class reader_class = {.name = "InputStreamReader",
                                      .finalize = finalize_reader,
                                      .java = &midp_input_stream_reader_class};

/*
 * Without Java's rules a reader uses up its stream at once, so that the midlet may free the bytes
 * straight away. Returns a held stream on a copy of them.
 */
static midp_input_stream *hold_copy(const char *function, midp_input_stream *stream)
{
    size_t size;
    const uint8_t *rest = cb_input_stream_read_rest(function, stream, &size);
    int8_t *bytes = rest ? midp_array_new_from(rest, (int)size, 1) : NULL;
    if (!bytes)
        return NULL;
    midp_input_stream *copy = cb_hold(midp_byte_array_input_stream_new(bytes, (int)size));
    midp_release(copy);
    midp_array_release(bytes);
    return copy;
}

static midp_input_stream_reader *new_reader(const char *function, midp_input_stream *stream,
                                            const char *encoding_name)
{
    cb_encoding encoding;
    if (!cb_check(function, stream, &cb_input_stream_class) ||
        !cb_find_encoding(function, encoding_name, &encoding))
        return NULL;
    midp_input_stream *source = cb_has_java_rules ? cb_hold(stream) : hold_copy(function, stream);
    midp_input_stream_reader *reader = source ? cb_object_new(&reader_class, sizeof *reader) : NULL;
    if (!reader) {
        cb_drop(source);
        return NULL;
    }
    reader->stream = cb_hold(stream);
    reader->source = source;
    reader->decoder = reader->decoder_at_mark = (cb_text_decoder){.encoding = encoding};
    return reader;
}

midp_input_stream_reader *(midp_input_stream_reader_new)(midp_input_stream *stream)
{
    return new_reader(__func__, stream, cb_default_encoding());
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
    if (reader->is_closed)
        cb_fail(function, MIDP_IO_EXCEPTION, "the reader is closed");
    return !reader->is_closed;
}

static int next_char(midp_input_stream_reader *reader)
{
    cb_text_decoder *decoder = &reader->decoder;
    for (;;) {
        const int c = cb_decode_char(decoder, false);
        if (c >= 0)
            return c;
        const int byte = midp_input_stream_read(reader->source);
        if (byte < 0)
            return cb_decode_char(decoder, true);
        decoder->bytes[decoder->size++] = (uint8_t)byte;
    }
}

/* Moves past up to `wanted` chars, copying them to `out` unless it is NULL. Returns how many. */
static int64_t take(midp_input_stream_reader *reader, uint16_t *out, int64_t wanted)
{
    int64_t taken = 0;
    for (int c; taken < wanted && (c = next_char(reader)) >= 0; taken++)
        if (out)
            out[taken] = (uint16_t)c;
    return taken;
}

int midp_input_stream_reader_read(midp_input_stream_reader *reader)
{
    return is_open(__func__, reader) ? next_char(reader) : -1;
}

static int read_range(const char *function, midp_input_stream_reader *reader, uint16_t *chars,
                      int count, int offset, int length)
{
    if (!is_open(function, reader) ||
        !cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, offset, length))
        return -1;
    const int taken = (int)take(reader, chars + offset, length);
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
        return is_open(__func__, reader) ? take(reader, NULL, n) : 0;
    CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "n is negative");
    return 0;
}

bool midp_input_stream_reader_ready(const midp_input_stream_reader *reader)
{
    return is_open(__func__, reader) &&
           (reader->decoder.size > 0 || reader->decoder.low_surrogate ||
            midp_input_stream_available(reader->source) > 0);
}

bool midp_input_stream_reader_mark_supported(const midp_input_stream_reader *reader)
{
    return CB_CHECK(reader, reader_class) && !reader->is_closed &&
           midp_input_stream_mark_supported(reader->source);
}

midp_status midp_input_stream_reader_mark(midp_input_stream_reader *reader, int read_limit)
{
    if (!is_open(__func__, reader))
        return midp_last_error();
    if (!midp_input_stream_mark_supported(reader->source))
        return CB_FAIL(MIDP_IO_EXCEPTION, "the stream cannot mark");
    midp_input_stream_mark(reader->source, read_limit);
    reader->decoder_at_mark = reader->decoder;
    return MIDP_OK;
}

midp_status midp_input_stream_reader_reset(midp_input_stream_reader *reader)
{
    if (!is_open(__func__, reader) || midp_input_stream_reset(reader->source) != MIDP_OK)
        return midp_last_error();
    reader->decoder = reader->decoder_at_mark;
    return MIDP_OK;
}

midp_status midp_input_stream_reader_close(midp_input_stream_reader *reader)
{
    if (!CB_CHECK(reader, reader_class))
        return midp_last_error();
    if (reader->is_closed)
        return MIDP_OK;
    reader->is_closed = true;
    return midp_input_stream_close(reader->stream);
}
