#include "api/media/mp3_frames.h"

#include <string.h>

enum { HEADER_SIZE = 4, ID3_HEADER_SIZE = 10 };

static bool is_mpeg_1(const uint8_t *header)
{
    return (header[1] & 0x18) == 0x18;
}

/* The size of the layer III frame that starts here, or 0 if none does. */
static size_t frame_size(const uint8_t *header, size_t left)
{
    static const int kilobits[2][16] = {
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320}};
    static const int rates[4] = {44100, 48000, 32000};
    static const int divisors[4] = {4, 0, 2, 1}; /* MPEG 2.5, none, 2 and 1 */
    if (left < HEADER_SIZE || header[0] != 0xff || (header[1] & 0xe6) != 0xe2)
        return 0;
    const int divisor = divisors[header[1] >> 3 & 3], full_rate = rates[header[2] >> 2 & 3];
    const int bit_rate = kilobits[is_mpeg_1(header)][header[2] >> 4] * 1000;
    if (!divisor || !full_rate || !bit_rate)
        return 0;
    const int size = (is_mpeg_1(header) ? 144 : 72) * bit_rate / (full_rate / divisor);
    return (size_t)size + (header[2] >> 1 & 1);
}

/* The first frame from `at` on that another follows, or the end. A lone header may be chance. */
static size_t find_frame(const uint8_t *bytes, size_t size, size_t at)
{
    for (; at < size; at++) {
        const size_t next = at + frame_size(bytes + at, size - at);
        if (next > at && next <= size && (next == size || frame_size(bytes + next, size - next)))
            return at;
    }
    return size;
}

static size_t past_tags(const uint8_t *bytes, size_t size)
{
    size_t at = 0;
    while (at + ID3_HEADER_SIZE <= size && memcmp(bytes + at, "ID3", 3) == 0) {
        size_t length = 0;
        for (int i = 6; i < ID3_HEADER_SIZE; i++)
            length = length << 7 | (bytes[at + i] & 0x7f);
        at += ID3_HEADER_SIZE + length;
    }
    return at;
}

/* A frame that counts the others has its tag where their sound starts. */
static size_t tag_offset(const uint8_t *header)
{
    const bool is_mono = header[3] >> 6 == 3;
    return HEADER_SIZE + (is_mpeg_1(header) ? (is_mono ? 17 : 32) : (is_mono ? 9 : 17));
}

static bool has_count(const uint8_t *frame, size_t size)
{
    const size_t at = tag_offset(frame);
    return at + 4 <= size &&
           (memcmp(frame + at, "Xing", 4) == 0 || memcmp(frame + at, "Info", 4) == 0);
}

static bool put_count_in_front(cb_clip *clip, uint32_t count)
{
    /* The first frame's header, with no checksum and no padding, at a bit rate that has room. */
    const uint8_t header[] = {0xff, clip->bytes[1] | 1, 0x90 | (clip->bytes[2] & 0x0c),
                              clip->bytes[3]};
    const uint8_t tag[] = {'X',
                           'i',
                           'n',
                           'g',
                           0,
                           0,
                           0,
                           1,
                           (uint8_t)(count >> 24),
                           (uint8_t)(count >> 16),
                           (uint8_t)(count >> 8),
                           (uint8_t)count};
    const size_t size = frame_size(header, sizeof header);
    uint8_t *bytes = cb_alloc_bytes(clip, size + clip->size);
    if (!bytes)
        return false;
    memset(bytes, 0, size);
    memcpy(bytes, header, sizeof header);
    memcpy(bytes + tag_offset(header), tag, sizeof tag);
    memcpy(bytes + size, clip->bytes, clip->size);
    clip->bytes = bytes;
    clip->size += size;
    return true;
}

bool cb_mp3_tidy(cb_clip *clip)
{
    const size_t start = past_tags(clip->bytes, clip->size);
    /* Layers I and II, and a free bit rate, are left to the library. */
    if (start < clip->size && clip->bytes[start] == 0xff &&
        !frame_size(clip->bytes + start, clip->size - start))
        return true;
    const size_t first = find_frame(clip->bytes, clip->size, start);
    if (first >= clip->size)
        return true;
    const uint8_t *bytes = clip->bytes += first;
    const size_t size = clip->size -= first;
    uint32_t count = 0;
    bool varies = false;
    for (size_t at = 0; at < size; count++) {
        varies |= bytes[at + 2] >> 4 != bytes[2] >> 4;
        at += frame_size(bytes + at, size - at);
        if (at < size && !frame_size(bytes + at, size - at))
            at = find_frame(bytes, size, at);
    }
    return !varies || has_count(bytes, size) || put_count_in_front(clip, count);
}
