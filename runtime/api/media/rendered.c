#include "api/media/rendered.h"

#include "base/hash.h"

static const uint8_t *first, *end;

/* Kept for the load that follows, by when a damaged header has been mended. */
static const cb_rendered_sound *recognised;

void cb_rendered_use(const uint8_t *sounds, size_t size)
{
    first = sounds;
    end = sounds + size;
}

static const cb_rendered_sound *find(const uint8_t *bytes, size_t size)
{
    const cb_rendered_sound *best = NULL;
    for (const uint8_t *next = first; next != end;) {
        const cb_rendered_sound *sound = (const void *)next;
        if (sound->source_size <= size && (!best || sound->source_size > best->source_size) &&
            cb_hash(bytes, sound->source_size) == sound->source_hash)
            best = sound;
        next += sizeof *sound + sound->vorbis_size + -sound->vorbis_size % CB_RENDERED_ALIGNMENT;
    }
    return best;
}

static bool is_rendered(const uint8_t *bytes, size_t size)
{
    return (recognised = find(bytes, size)) != NULL;
}

static bool load_rendered(cb_clip *clip, cb_problem *problem)
{
    const cb_rendered_sound *sound = recognised;
    static cb_decoder decoders[2][2]; /* by headroom, which is 0 or 1, and by ringing out */
    cb_decoder *decoder = &decoders[sound->headroom_bits != 0][sound->rings_out != 0];
    *decoder = cb_vorbis_decoder;
    decoder->headroom_bits = sound->headroom_bits;
    decoder->rings_out = sound->rings_out;
    clip->decoder = decoder;
    clip->bytes = (const uint8_t *)(sound + 1);
    clip->size = sound->vorbis_size;
    clip->content_type = sound->content_type;
    clip->frames = sound->frames;
    clip->duration = sound->duration;
    return cb_clip_set_layout(clip, sound->rate, sound->channels, problem);
}

const cb_sound_format cb_rendered_format = {"a rendered sound", is_rendered, load_rendered};
