/*
 * An exported game has no Sonivox, libsndfile or opencore-amr. The sounds that need them were
 * played once when it was exported, and kept as Ogg Vorbis. Each is found by its original bytes.
 */
#ifndef CB_MEDIA_RENDERED_H
#define CB_MEDIA_RENDERED_H

#include "api/media/clip.h"

/* What the clip was when it was exported. It is laid out alike on every target. */
typedef struct {
    uint64_t source_hash; /* of the first `source_size` bytes, which other bytes may follow */
    int64_t frames, duration;
    uint32_t source_size, vorbis_size;
    int32_t rate, channels, headroom_bits, rings_out;
    char content_type[32];
} cb_rendered_sound;

/* In the list of sounds, each is followed by its Vorbis and by zeros up to a multiple of this. */
enum { CB_RENDERED_ALIGNMENT = 8 };

/* Uses that list, which must be aligned and must last as long as the program. */
void cb_rendered_use(const uint8_t *sounds, size_t size);

extern const cb_sound_format cb_rendered_format;

/* Reads the Vorbis in a clip's bytes. An export with no rendered sound links an empty one. */
extern const cb_decoder cb_vorbis_decoder;

#endif
