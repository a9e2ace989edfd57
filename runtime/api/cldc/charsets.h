/* The regional encodings. All agree with ASCII below 0x80. make_charsets.py writes the tables. */
#ifndef CB_CLDC_CHARSETS_H
#define CB_CLDC_CHARSETS_H

#include <stdint.h>

/* A code of two bytes is a lead and a trail. */
enum { CB_FIRST_LEAD = 0x81, CB_LEAD_COUNT = 126, CB_FIRST_TRAIL = 0x40, CB_TRAIL_COUNT = 191 };

/* In both tables, 0 stands for a code that is no character. */
typedef struct {
    const char *names;       /* with spaces between them, in lower case, and with no '-' or '_' */
    const uint16_t *singles; /* for the bytes from 0x80 */
    const uint16_t *pairs;   /* a row of trails for each lead; NULL if there are none */
} cb_charset;

/* The last has no names. */
extern const cb_charset cb_charsets[];

#endif
