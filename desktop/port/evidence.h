/* What a game's files give away about the handset that it was made for. Nothing is run. */
#ifndef CB_PORT_EVIDENCE_H
#define CB_PORT_EVIDENCE_H

#include "formats/encoding_guess.h"
#include "translator/translator.h"

typedef enum { CB_NOKIA, CB_SIEMENS, CB_SAMSUNG, CB_MOTOROLA, CB_SONY_ERICSSON, CB_LG } cb_maker;
enum { CB_MAKER_COUNT = CB_LG + 1 };

/* A size that screens had. */
typedef struct {
    int width, height;
    int rectangles; /* calls such as fillRect(0, 0, width, height) */
    int pictures;   /* of just that size */
} cb_size_evidence;

enum { CB_KNOWN_SIZE_COUNT = 24, CB_LARGEST_NOTED_CONSTANT = 1023 };

typedef struct {
    cb_size_evidence sizes[CB_KNOWN_SIZE_COUNT];
    int largest_picture;                          /* in pixels */
    size_t total_size;                            /* of all the files */
    int constants[CB_LARGEST_NOTED_CONSTANT + 1]; /* how often the code names each number */

    bool uses_classes_of[CB_MAKER_COUNT];
    bool tests_keys_of[CB_MAKER_COUNT]; /* one method compares with several of that maker's codes */
    bool tests_t720_keys;               /* an early Motorola, which had codes of its own */
    bool takes_keys, takes_pointer, goes_full_screen;

    cb_encoding_votes text; /* of the files that are not classes */
    bool uses_default_encoding, names_utf_8;
    bool converts_cyrillic; /* it reads bytes as Latin-1, and makes Cyrillic of them itself */
} cb_evidence;

/* The result lives in the arena. A file that cannot be read is passed over. */
const cb_evidence *cb_evidence_gather(const cb_file *files, int count);

#endif
