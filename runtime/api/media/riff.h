/* RIFF, the wrapping of WAV files and of some MIDI files. */
#ifndef CB_MEDIA_RIFF_H
#define CB_MEDIA_RIFF_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *bytes; /* NULL if there is no such chunk */
    size_t size;
} cb_chunk;

/* True for a RIFF file of that four-letter form, such as "WAVE". */
bool cb_riff_is(const uint8_t *bytes, size_t size, const char *form);

/* The content of the first chunk called `id`. It ends with the file, whatever size it claims. */
cb_chunk cb_riff_find(const uint8_t *bytes, size_t size, const char *id);

/* Gives a WAV the sizes that its recorder never went back to fill in. Others are left alone. */
void cb_riff_mend(uint8_t *bytes, size_t size);

/* The number in `count` bytes, at most four, with the lowest first. */
uint32_t cb_little_endian(const uint8_t *bytes, int count);

#endif
