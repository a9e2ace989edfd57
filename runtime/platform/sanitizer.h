/*
 * AddressSanitizer, if it is in the process: built into the runtime, or preloaded by --sanitize.
 * Otherwise these do nothing.
 */
#ifndef CB_PLATFORM_SANITIZER_H
#define CB_PLATFORM_SANITIZER_H

#include <stdbool.h>

#include "platform/memory.h"

/* Marks a function that may touch what is forbidden to all others. */
#define CB_UNSANITIZED __attribute__((no_sanitize_address))

bool cb_sanitizer_is_present(void);

/* The first has the sanitizer report any use of that memory, and the second undoes that. */
void cb_sanitizer_forbid(const void *start, size_t size);
void cb_sanitizer_allow(const void *start, size_t size);

/* The sanitizer may keep a thread's local variables off its stack. This is the caller's place. */
void *cb_sanitizer_locals(void);

/* Visits the `locals` that the stack from `start` to `end` points to. */
void cb_sanitizer_visit_locals(void *locals, const void *start, const void *end,
                               cb_memory_visitor visit);

#endif
