#include "api/cldc/writer.h"

#include "api/cldc/array.h"
#include "api/cldc/output_stream.h"

struct midp_output_stream_writer {
    cb_object object;
    cb_text_output output;
};

static void finalize_writer(void *object)
{
    cb_drop(((midp_output_stream_writer *)object)->output.stream);
}

static const cb_class writer_class = {.name = "OutputStreamWriter",
                                      .finalize = finalize_writer,
                                      .java = &midp_output_stream_writer_class};

midp_status cb_text_output_write(const char *function, cb_text_output *output, cb_chars chars)
{
    uint8_t *bytes = cb_scratch(CB_MAX_ENCODED_SIZE * (int64_t)chars.length);
    if (!bytes)
        return midp_last_error();
    int size = 0;
    for (int i = 0; i < chars.length; i++)
        size += cb_encode_char(&output->encoder, chars.at[i], bytes + size);
    return size ? cb_output_stream_write(function, output->stream, bytes, size) : MIDP_OK;
}

midp_status cb_text_output_close(const char *function, cb_text_output *output)
{
    if (output->is_closed)
        return MIDP_OK;
    output->is_closed = true;
    uint8_t bytes[CB_MAX_ENCODED_SIZE];
    const int size = cb_encode_end(&output->encoder, bytes);
    const midp_status status =
        size ? cb_output_stream_write(function, output->stream, bytes, size) : MIDP_OK;
    return status == MIDP_OK ? midp_output_stream_close(output->stream) : status;
}

static midp_output_stream_writer *new_writer(const char *function, midp_output_stream *stream,
                                             const char *encoding_name)
{
    cb_encoding encoding;
    if (!cb_check(function, stream, &cb_output_stream_class) ||
        !cb_find_encoding(function, encoding_name, &encoding))
        return NULL;
    midp_output_stream_writer *writer = cb_object_new(&writer_class, sizeof *writer);
    if (writer)
        writer->output =
            (cb_text_output){.stream = cb_hold(stream), .encoder = {.encoding = encoding}};
    return writer;
}

midp_output_stream_writer *(midp_output_stream_writer_new)(midp_output_stream *stream)
{
    return new_writer(__func__, stream, cb_default_encoding());
}

midp_output_stream_writer *(midp_output_stream_writer_new_with_encoding)(midp_output_stream *stream,
                                                                         const char *encoding)
{
    return new_writer(__func__, stream, encoding);
}

static bool is_open(const char *function, const midp_output_stream_writer *writer)
{
    if (!cb_check(function, writer, &writer_class))
        return false;
    if (writer->output.is_closed)
        cb_fail(function, MIDP_IO_EXCEPTION, "the writer is closed");
    return !writer->output.is_closed;
}

static midp_status write_range(const char *function, midp_output_stream_writer *writer,
                               const uint16_t *chars, int count, int offset, int length)
{
    if (!is_open(function, writer) ||
        !cb_check_array(function, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION, chars, count, offset, length))
        return midp_last_error();
    return cb_text_output_write(function, &writer->output, (cb_chars){chars + offset, length});
}

midp_status midp_output_stream_writer_write(midp_output_stream_writer *writer, int c)
{
    return write_range(__func__, writer, &(uint16_t){(uint16_t)c}, 1, 0, 1);
}

midp_status midp_output_stream_writer_write_chars(midp_output_stream_writer *writer,
                                                  const uint16_t *chars, int count)
{
    return write_range(__func__, writer, chars, count, 0, count);
}

midp_status midp_output_stream_writer_write_range(midp_output_stream_writer *writer,
                                                  const uint16_t *chars, int count, int offset,
                                                  int length)
{
    return write_range(__func__, writer, chars, count, offset, length);
}

midp_status midp_output_stream_writer_write_string(midp_output_stream_writer *writer,
                                                   const char *text)
{
    const cb_chars chars = cb_chars_of(__func__, text);
    return chars.at ? write_range(__func__, writer, chars.at, chars.length, 0, chars.length)
                    : midp_last_error();
}

midp_status midp_output_stream_writer_write_string_range(midp_output_stream_writer *writer,
                                                         const char *text, int offset, int length)
{
    const cb_chars chars = cb_chars_of(__func__, text);
    return chars.at ? write_range(__func__, writer, chars.at, chars.length, offset, length)
                    : midp_last_error();
}

midp_status midp_output_stream_writer_flush(midp_output_stream_writer *writer)
{
    return is_open(__func__, writer) ? midp_output_stream_flush(writer->output.stream)
                                     : midp_last_error();
}

midp_status midp_output_stream_writer_close(midp_output_stream_writer *writer)
{
    return CB_CHECK(writer, writer_class) ? cb_text_output_close(__func__, &writer->output)
                                          : midp_last_error();
}
