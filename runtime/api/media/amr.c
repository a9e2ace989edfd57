/* AMR speech, narrow-band and wide-band, through opencore-amr. A file is a list of 20 ms packets.
 */
#include <stdlib.h>
#include <string.h>

#include "api/media/clip.h"
#include "config.h"

#define NARROW_SIGNATURE "#!AMR\n"
#define WIDE_SIGNATURE "#!AMR-WB\n"

static bool starts_with(const uint8_t *bytes, size_t size, const char *signature)
{
    return size >= strlen(signature) && memcmp(bytes, signature, strlen(signature)) == 0;
}

#if HAVE_AMR
#include <opencore-amrnb/interf_dec.h>
#include <opencore-amrwb/dec_if.h>

enum { PACKETS_PER_SECOND = 50, MOST_FRAMES_IN_A_PACKET = 320, LARGEST_PACKET = 61 };

/* In a packet's first byte. Only wide-band has the type LOST_SPEECH. */
enum { LOST_SPEECH = 14, NO_DATA = 15, NON_TYPE_BITS = 0x87, GOOD_PACKET = 0x04 };

/* A packet depends on those before it, so a seek starts to decode this many packets early. */
enum { RUN_UP_PACKETS = 8 };

typedef struct {
    const char *signature, *content_type;
    int rate;
    uint8_t packet_sizes[16]; /* by the type in a packet's first byte */
    int first_foreign_type;   /* from here on, a packet is another codec's or empty: a pause */
    int last_foreign_type;    /* up to here, the decoder does not know the type */
    void *(*init)(void);
    void (*decode)(void *codec, const unsigned char *packet, short *samples, int is_bad);
    void (*exit)(void *codec);
} amr_band;

static const amr_band narrow_band = {
    .signature = NARROW_SIGNATURE,
    .content_type = "audio/amr",
    .rate = 8000,
    .packet_sizes = {13, 14, 16, 18, 20, 21, 27, 32, 6, 7, 6, 6, 1, 1, 1, 1},
    .first_foreign_type = 9,
    .last_foreign_type = NO_DATA - 1,
    .init = Decoder_Interface_init,
    .decode = Decoder_Interface_Decode,
    .exit = Decoder_Interface_exit,
};

static const amr_band wide_band = {
    .signature = WIDE_SIGNATURE,
    .content_type = "audio/amr-wb",
    .rate = 16000,
    .packet_sizes = {18, 24, 33, 37, 41, 47, 51, 59, 61, 6, 1, 1, 1, 1, 1, 1},
    .first_foreign_type = 10,
    .last_foreign_type = LOST_SPEECH - 1,
    .init = D_IF_init,
    .decode = D_IF_decode,
    .exit = D_IF_exit,
};

typedef struct {
    const cb_clip *clip;
    const amr_band *band;
    void *codec;
    size_t offset;
    int frames_taken;
    short frames[MOST_FRAMES_IN_A_PACKET];
} amr_reader;

static int type_of(uint8_t first_byte)
{
    return first_byte >> 3 & 15;
}

static amr_reader reader_at_start(const cb_clip *clip)
{
    const amr_band *band =
        starts_with(clip->bytes, clip->size, WIDE_SIGNATURE) ? &wide_band : &narrow_band;
    return (amr_reader){.clip = clip,
                        .band = band,
                        .offset = strlen(band->signature),
                        .frames_taken = band->rate / PACKETS_PER_SECOND};
}

/* Steps over a packet and returns its size, or 0 at the end. */
static size_t pass_packet(amr_reader *reader)
{
    const size_t left = reader->clip->size - reader->offset;
    if (left == 0)
        return 0;
    const uint8_t *packet = reader->clip->bytes + reader->offset;
    size_t size = reader->band->packet_sizes[type_of(*packet)];
    /* Some writers give a foreign packet its first byte only. What follows shows which. */
    if (type_of(*packet) >= reader->band->first_foreign_type &&
        (size > left || (size < left && (packet[size] & NON_TYPE_BITS) != GOOD_PACKET)))
        size = 1;
    if (size > left)
        return 0;
    reader->offset += size;
    return size;
}

static bool decode_packet(amr_reader *reader)
{
    const size_t size = pass_packet(reader);
    if (size == 0 || !reader->codec)
        return false;
    unsigned char packet[LARGEST_PACKET] = {0};
    memcpy(packet, reader->clip->bytes + reader->offset - size, size);
    /* For a type that it does not know, the decoder would leave the last packet's samples. */
    const int type = type_of(*packet);
    if (type >= reader->band->first_foreign_type && type <= reader->band->last_foreign_type)
        *packet = NO_DATA << 3 | GOOD_PACKET;
    reader->band->decode(reader->codec, packet, reader->frames, 0);
    reader->frames_taken = 0;
    return true;
}

static void *open_amr(const cb_clip *clip)
{
    amr_reader *reader = malloc(sizeof *reader);
    if (reader) {
        *reader = reader_at_start(clip);
        reader->codec = reader->band->init();
    }
    return reader;
}

static void close_codec(const amr_reader *reader)
{
    if (reader->codec)
        reader->band->exit(reader->codec);
}

static void close_amr(void *state)
{
    close_codec(state);
    free(state);
}

static void seek_amr(void *state, int64_t frame)
{
    amr_reader *reader = state;
    close_codec(reader);
    *reader = reader_at_start(reader->clip);
    reader->codec = reader->band->init();
    const int packet_frames = reader->band->rate / PACKETS_PER_SECOND;
    for (int64_t ahead = frame / packet_frames; ahead >= 0; ahead--)
        if (ahead > RUN_UP_PACKETS ? pass_packet(reader) == 0 : !decode_packet(reader))
            break;
    reader->frames_taken = (int)(frame % packet_frames);
}

static int read_amr(void *state, int16_t *samples, int count)
{
    amr_reader *reader = state;
    const int packet_frames = reader->band->rate / PACKETS_PER_SECOND;
    int done = 0;
    while (done < count && (reader->frames_taken < packet_frames || decode_packet(reader)))
        samples[done++] = reader->frames[reader->frames_taken++];
    return done;
}

static const cb_decoder amr_decoder = {
    .open = open_amr, .seek = seek_amr, .read = read_amr, .close = close_amr};

static bool load_amr(cb_clip *clip, cb_problem *problem)
{
    amr_reader reader = reader_at_start(clip);
    int64_t packets = 0;
    while (pass_packet(&reader) > 0)
        packets++;
    if (packets == 0)
        return cb_refuse(problem, "it has no whole packet");
    clip->content_type = reader.band->content_type;
    clip->decoder = &amr_decoder;
    clip->rate = reader.band->rate;
    clip->channels = 1;
    cb_clip_set_frames(clip, packets * (clip->rate / PACKETS_PER_SECOND));
    return true;
}

#else

static bool load_amr(cb_clip *clip, cb_problem *problem)
{
    (void)clip;
    return cb_refuse(problem, "candybar was built without opencore-amr");
}

#endif

static bool is_amr(const uint8_t *bytes, size_t size)
{
    return starts_with(bytes, size, NARROW_SIGNATURE) || starts_with(bytes, size, WIDE_SIGNATURE);
}

const cb_sound_format cb_amr_format = {"AMR", is_amr, load_amr};
