/* The input that a host has given, until its time comes. */
#ifndef CB_PHONE_INPUTS_H
#define CB_PHONE_INPUTS_H

#include <candybar/input.h>

/* Queues a copy. False if memory ran out. */
bool cb_inputs_add(const cb_input *input);

/* For the launcher: `take` sees each input at its time, and returns true to keep it for itself. */
void cb_inputs_divert(bool (*take)(const cb_input *input));

#endif
