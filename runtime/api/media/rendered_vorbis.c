/* Ogg Vorbis, through stb_vorbis. It only ever meets what the exporter wrote. */
#include <stdlib.h>

#include "api/media/rendered.h"

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis.c>

typedef struct {
    stb_vorbis *file;
    int channels;
    bool is_past_the_end;
} vorbis_reader;

static void *open_vorbis(const cb_clip *clip)
{
    int error;
    vorbis_reader *reader = calloc(1, sizeof *reader);
    if (reader)
        reader->file = stb_vorbis_open_memory(clip->bytes, (int)clip->size, &error, NULL);
    if (reader && reader->file) {
        reader->channels = clip->channels;
        return reader;
    }
    free(reader);
    return NULL;
}

static void seek_vorbis(void *state, int64_t frame)
{
    vorbis_reader *reader = state;
    reader->is_past_the_end = frame == 0 ? !stb_vorbis_seek_start(reader->file)
                                         : !stb_vorbis_seek(reader->file, (unsigned)frame);
}

static int read_vorbis(void *state, int16_t *samples, int count)
{
    const vorbis_reader *reader = state;
    if (reader->is_past_the_end)
        return 0;
    return stb_vorbis_get_samples_short_interleaved(reader->file, reader->channels, samples,
                                                    count * reader->channels);
}

static void close_vorbis(void *state)
{
    vorbis_reader *reader = state;
    stb_vorbis_close(reader->file);
    free(reader);
}

const cb_decoder cb_vorbis_decoder = {
    .open = open_vorbis, .seek = seek_vorbis, .read = read_vorbis, .close = close_vorbis};
