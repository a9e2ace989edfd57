/* The Java names of a translated midlet's functions, for reports. */
#ifndef CB_CORE_METHODS_H
#define CB_CORE_METHODS_H

#include <midp/midlet.h>

/* Where the present function will return to, or NULL on a target whose code has no addresses. */
#if defined(__wasm__)
#define CB_CALLER NULL
#else
#define CB_CALLER __builtin_return_address(0)
#endif

/* Takes the midlet's `.methods`, which may be NULL. */
void cb_methods_offer(const midp_method *methods);

/* Java's name for the C function of that name, or else that name. */
const char *cb_method_named(const char *c_name);

/*
 * Java's name for the method that a return address lies in, or NULL. It is the listed function that
 * starts nearest below, so a call that the compiler inlined counts as its caller's.
 */
const char *cb_method_at(const void *address);

#endif
