/*
 * A save state is not the game's memory but the way there: the beginning and all the input since.
 * Loading one plays that again, unseen and unheard.
 */
#ifndef CB_LIBRETRO_STATE_H
#define CB_LIBRETRO_STATE_H

#include "frontends/libretro/machine.h"

/* A front end wants one size for good. What is not used is zeros. */
enum { CB_STATE_BYTES = 2 << 20 };

/* False, with the cause, if it does not fit. */
bool cb_state_write(const cb_machine *machine, uint8_t *bytes, size_t size, cb_problem *problem);

/*
 * Gives what cb_machine_begin needs, and the frame to replay to. False if the state is damaged or
 * another game's.
 */
bool cb_state_read(const cb_machine *machine, const uint8_t *bytes, size_t size,
                   cb_beginning *beginning, cb_script *script, int64_t *frames,
                   cb_problem *problem);

#endif
