/* Any stage may refuse the game, however deep it is. The arena makes cleaning up needless. */
#ifndef CB_TRANSLATOR_REFUSAL_H
#define CB_TRANSLATOR_REFUSAL_H

#include <assert.h>
#include <stddef.h>

#include "base/log.h"

/* Calls `work`. False, with a problem that starts with `path`, if that ends in cb_reject. */
bool cb_attempt(void (*work)(void *), void *argument, const char *path, cb_problem *problem);

/* Leaves the attempt. Outside one, it reports the cause and ends the program. */
_Noreturn CB_PRINTF(1) void cb_reject(const char *format, ...);

/*
 * Counts work that could grow faster than the bytecode does, and refuses the game when there is too
 * much. A step is about one pass through a small loop.
 */
void cb_spend(size_t steps);

/* Raises that limit, for a method of that many bytes whose turn has come. */
void cb_allow_for_code(size_t size);

#endif
