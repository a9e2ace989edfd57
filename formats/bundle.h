/*
 * All of an exported game but its code, as a row of parts. A bundle is read only by the runtime
 * that was built from the same sources as its writer, so it needs no version and no checks.
 */
#ifndef CB_FORMATS_BUNDLE_H
#define CB_FORMATS_BUNDLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef enum {
    CB_PART_DEVICE,    /* a cb_device; its name is the midlet's ID */
    CB_PART_SAVE_NAME, /* text that is safe as a file's name */
    CB_PART_PROPERTY,
    CB_PART_RESOURCE,
    CB_PART_SOUNDS, /* as api/media/rendered.h has them */
    CB_PART_GLYPHS, /* as api/lcdui/font/baked.h has them; its name is their fonts' paths */
    CB_PART_ICON,   /* a square of 0xAARRGGBB */
    CB_PART_NOTICES
} cb_part_kind;

enum { CB_ICON_SIDE = 64 };

typedef struct {
    cb_part_kind kind;
    const char *name;
    const void *bytes; /* once read, aligned to 8 and with a zero after them */
    size_t size;
} cb_part;

/* The file's error flag tells of any failure. */
void cb_bundle_write(FILE *file, cb_part part);

/* Takes the part at `*next`, which is lent, and moves on. False at `end`. */
bool cb_bundle_read(const uint8_t **next, const uint8_t *end, cb_part *part);

#endif
