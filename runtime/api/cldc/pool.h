/*
 * Where the text that the library returns lives, and boxed numbers too. Each distinct value is
 * stored once and lasts as long as the midlet, so a result never dangles, working it out again
 * costs no memory, and equal values have equal addresses. Under Java's rules there is no pool: what
 * is kept becomes a new String.
 */
#ifndef CB_CLDC_POOL_H
#define CB_CLDC_POOL_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The pool's copy of `size` bytes, followed by a zero; or NULL with an OutOfMemoryError. */
const char *cb_pool_keep(const void *bytes, size_t size);

/* The same for text in its usual spelling, and for Java chars, as UTF-8. */
const char *cb_pool_keep_text(const char *text);
const char *cb_pool_keep_chars(const uint16_t *chars, int count);

/* True if `pointer` lies in the pool, and so never changes. */
bool cb_pool_contains(const void *pointer);

/* The pool itself, which the midlet does not own, if `pointer` lies in it. Otherwise NULL. */
void *cb_pool_object(const void *pointer);

#endif
