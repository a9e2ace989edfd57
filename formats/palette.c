#include "formats/palette.h"

#include <stdlib.h>

enum { RGB = 0xffffff, HASH_BITS = 10, CELL_BITS = 5, LEVELS = 1 << CELL_BITS };
enum { CELL_COUNT = LEVELS * LEVELS * LEVELS };

bool cb_palette_exact(cb_palette *palette, const cb_surface *picture, uint8_t *indices)
{
    uint16_t table[1 << HASH_BITS] = {0}; /* an index plus 1 */
    palette->count = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const uint32_t colour = *cb_pixel_at(picture, x, y) & RGB;
            uint32_t slot = colour * 0x9e3779b1u >> (32 - HASH_BITS);
            while (table[slot] && palette->colours[table[slot] - 1] != colour)
                slot = (slot + 1) % (1 << HASH_BITS);
            if (!table[slot]) {
                if (palette->count == CB_PALETTE_SIZE)
                    return false;
                palette->colours[palette->count++] = colour;
                table[slot] = (uint16_t)palette->count;
            }
            *indices++ = (uint8_t)(table[slot] - 1);
        }
    }
    return true;
}

/* The pixels whose colours agree in the top bits of each channel. */
typedef struct {
    uint32_t pixels;
    uint32_t sums[3];
    uint8_t index;
} cell;

/* A run of cells in `used` that will share a colour, and the best way to halve it. */
typedef struct {
    int first, count;
    uint32_t colour;
    double error; /* along `channel`, where it is greatest */
    int channel, middle;
} box;

typedef struct {
    cell cells[CELL_COUNT];
    uint16_t used[CELL_COUNT];
} histogram;

static int cell_of(uint32_t colour)
{
    return (int)((colour >> 3 & 0x1f) | (colour >> 6 & 0x3e0) | (colour >> 9 & 0x7c00));
}

static int level_of(int cell_number, int channel)
{
    return cell_number >> (CELL_BITS * channel) & (LEVELS - 1);
}

static box measure(const histogram *counts, int first, int count)
{
    box result = {.first = first, .count = count};
    for (int channel = 0; channel < 3; channel++) {
        int64_t pixels = 0, sum = 0, levels = 0, squares = 0;
        for (int i = first; i < first + count; i++) {
            const cell *member = &counts->cells[counts->used[i]];
            const int64_t level = level_of(counts->used[i], channel);
            pixels += member->pixels;
            sum += member->sums[channel];
            levels += level * member->pixels;
            squares += level * level * member->pixels;
        }
        pixels = cb_max(pixels, 1);
        result.colour |= (uint32_t)((sum + pixels / 2) / pixels) << 8 * channel;
        const double error = (double)(squares * pixels - levels * levels) / (double)pixels;
        if (error > result.error) {
            result.error = error;
            result.channel = channel;
            result.middle = (int)(levels / pixels);
        }
    }
    return result;
}

static void split(histogram *counts, box *whole, box *upper)
{
    const int end = whole->first + whole->count;
    int border = whole->first;
    for (int i = whole->first; i < end; i++) {
        const uint16_t member = counts->used[i];
        if (level_of(member, whole->channel) <= whole->middle) {
            counts->used[i] = counts->used[border];
            counts->used[border++] = member;
        }
    }
    *upper = measure(counts, border, end - border);
    *whole = measure(counts, whole->first, border - whole->first);
}

/* Returns how many cells are used. */
static int count_pixels(histogram *counts, const cb_surface *picture)
{
    int used = 0;
    for (int y = 0; y < picture->height; y++) {
        for (int x = 0; x < picture->width; x++) {
            const uint32_t colour = *cb_pixel_at(picture, x, y);
            cell *home = &counts->cells[cell_of(colour)];
            if (home->pixels++ == 0)
                counts->used[used++] = (uint16_t)cell_of(colour);
            for (int channel = 0; channel < 3; channel++)
                home->sums[channel] += colour >> 8 * channel & 0xff;
        }
    }
    return used;
}

bool cb_palette_approximate(cb_palette *palette, const cb_surface *picture, uint8_t *indices)
{
    histogram *counts = calloc(1, sizeof *counts);
    if (!counts)
        return false;
    box boxes[CB_PALETTE_SIZE] = {measure(counts, 0, count_pixels(counts, picture))};
    for (palette->count = 1; palette->count < CB_PALETTE_SIZE - 1; palette->count++) {
        box *worst = boxes;
        for (int i = 1; i < palette->count; i++)
            worst = boxes[i].error > worst->error ? &boxes[i] : worst;
        if (worst->error <= 0)
            break;
        split(counts, worst, &boxes[palette->count]);
    }
    for (int i = 0; i < palette->count; i++) {
        palette->colours[i] = boxes[i].colour;
        for (int member = 0; member < boxes[i].count; member++)
            counts->cells[counts->used[boxes[i].first + member]].index = (uint8_t)i;
    }
    for (int y = 0; y < picture->height; y++)
        for (int x = 0; x < picture->width; x++)
            *indices++ = counts->cells[cell_of(*cb_pixel_at(picture, x, y))].index;
    free(counts);
    return true;
}
