/* Turns MIDI messages into sound: Sonivox, or in an exported game a small one of our own. */
#ifndef CB_MEDIA_SYNTHESISER_H
#define CB_MEDIA_SYNTHESISER_H

#include "api/media/smf.h"

/* It plays this many bits too quietly, so as not to clip. The mix has 32 bits, and makes it up. */
enum { CB_SYNTHESISER_HEADROOM_BITS = 1 };

typedef struct {
    int rate, channels, block_frames;
} cb_synthesiser_output;

typedef struct cb_synthesiser cb_synthesiser;

/* What every one of them gives. */
cb_synthesiser_output cb_synthesiser_describe(void);

/* A silent one, which the caller closes. NULL on failure. */
cb_synthesiser *cb_synthesiser_open(void);
void cb_synthesiser_close(cb_synthesiser *synthesiser);

/* The message takes effect in the next block. */
void cb_synthesiser_send(cb_synthesiser *synthesiser, cb_midi_message message);

/* Fills one block, with its channels interleaved. False on failure. */
bool cb_synthesiser_render(cb_synthesiser *synthesiser, int16_t *block);

#endif
