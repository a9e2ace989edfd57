#include "formats/wav_writer.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/media/mixer.h"
#include "formats/paths.h"

enum { HEADER_BYTES = 44, FRAME_BYTES = 4, BLOCK_FRAMES = 4096 };
#define MOST_FRAMES (((int64_t)UINT32_MAX - HEADER_BYTES) / FRAME_BYTES)

struct cb_wav_writer {
    int file;
    bool is_ordinary; /* so that its header can be kept up to date */
    int64_t frames;
    int error; /* the first errno */
    bool is_full;
    char path[];
};

static void note_result(cb_wav_writer *writer, bool succeeded)
{
    if (!succeeded && writer->error == 0)
        writer->error = errno != 0 ? errno : EIO;
}

static uint8_t *put_number(uint8_t *to, uint32_t number, int bytes)
{
    for (; bytes > 0; bytes--, number >>= 8)
        *to++ = (uint8_t)number;
    return to;
}

static uint8_t *put_name(uint8_t *to, const char *name)
{
    while (*name)
        *to++ = (uint8_t)*name++;
    return to;
}

static void write_header(cb_wav_writer *writer, int64_t frames)
{
    const uint32_t data_bytes = (uint32_t)(frames * FRAME_BYTES);
    uint8_t header[HEADER_BYTES];
    uint8_t *to = put_number(put_name(header, "RIFF"), HEADER_BYTES - 8 + data_bytes, 4);
    to = put_number(put_name(to, "WAVEfmt "), 16, 4);
    to = put_number(to, 1, 2); /* plain PCM */
    to = put_number(to, 2, 2); /* channels */
    to = put_number(to, CB_MIX_RATE, 4);
    to = put_number(to, CB_MIX_RATE * FRAME_BYTES, 4);
    to = put_number(to, FRAME_BYTES, 2);
    to = put_number(to, 16, 2); /* bits */
    put_number(put_name(to, "data"), data_bytes, 4);
    note_result(writer, cb_write_at(writer->file, writer->is_ordinary ? 0 : CB_AT_END, header,
                                    sizeof header));
}

cb_wav_writer *cb_wav_writer_open(const char *path, cb_problem *problem)
{
    const size_t path_size = strlen(path) + 1;
    cb_wav_writer *writer = calloc(1, sizeof *writer + path_size);
    if (!writer || (writer->file = cb_open_output(path, &writer->is_ordinary)) < 0) {
        cb_refuse(problem, "cannot write %s: %s", path, strerror(errno));
        free(writer);
        return NULL;
    }
    memcpy(writer->path, path, path_size);
    /* A pipe's length can never be told, so it claims the most. */
    write_header(writer, writer->is_ordinary ? 0 : MOST_FRAMES);
    return writer;
}

static int64_t size_with(int64_t frames)
{
    return HEADER_BYTES + frames * FRAME_BYTES;
}

static void write_samples(cb_wav_writer *writer, const int16_t *frames, int count)
{
    for (int done = 0, block; done < count && writer->error == 0; done += block) {
        uint8_t bytes[BLOCK_FRAMES * FRAME_BYTES];
        block = count - done < BLOCK_FRAMES ? count - done : BLOCK_FRAMES;
        for (int i = 0; i < block * 2; i++)
            put_number(bytes + 2 * i, frames ? (uint16_t)*frames++ : 0, 2);
        const int64_t offset = writer->is_ordinary ? size_with(writer->frames + done) : CB_AT_END;
        note_result(writer, cb_write_at(writer->file, offset, bytes, (size_t)block * FRAME_BYTES));
    }
}

bool cb_wav_writer_write(cb_wav_writer *writer, const int16_t *frames, int count)
{
    if (count > MOST_FRAMES - writer->frames) {
        count = (int)(MOST_FRAMES - writer->frames);
        writer->is_full = true;
    }
    if (count > 0 && writer->error == 0) {
        /* A hole in a file reads as zeros, and costs neither time nor space. */
        if (!frames && writer->is_ordinary)
            note_result(writer, ftruncate(writer->file, size_with(writer->frames + count)) == 0);
        else
            write_samples(writer, frames, count);
        writer->frames += count;
        /* Last, so that the header never claims more than is there. */
        if (writer->is_ordinary && writer->error == 0)
            write_header(writer, writer->frames);
    }
    return writer->error == 0 && !writer->is_full;
}

bool cb_wav_writer_close(cb_wav_writer *writer, cb_problem *problem)
{
    note_result(writer, close(writer->file) == 0);
    const bool is_whole = writer->error == 0 && !writer->is_full;
    if (writer->error != 0)
        cb_refuse(problem, "cannot write %s: %s", writer->path, strerror(writer->error));
    else if (writer->is_full)
        cb_refuse(problem, "%s ends after %d minutes, since a WAV file holds at most 4 GiB",
                  writer->path, (int)(MOST_FRAMES / CB_MIX_RATE / 60));
    free(writer);
    return is_whole;
}
