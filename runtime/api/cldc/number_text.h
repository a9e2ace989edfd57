/* Numbers as Java spells them. Nothing here allocates, fails or asks the C library. */
#ifndef CB_CLDC_NUMBER_TEXT_H
#define CB_CLDC_NUMBER_TEXT_H

#include <stdint.h>

/* Room for any number, to the end of the block. The longest is a long in binary. */
enum { CB_NUMBER_TEXT_SIZE = 1 + 64 + 1 };
#define CB_NUMBER_ROOM ((char[CB_NUMBER_TEXT_SIZE]){0})

/* Each returns text that is static or lies somewhere in `room`. `radix` is 2 to 36. */
const char *cb_spell_long(char *room, int64_t value, int radix);
const char *cb_spell_float(char *room, float value);
const char *cb_spell_double(char *room, double value);

#endif
