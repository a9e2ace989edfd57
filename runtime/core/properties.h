/* A midlet's properties: the keys and values of its descriptor. */
#ifndef CB_CORE_PROPERTIES_H
#define CB_CORE_PROPERTIES_H

#include <candybar/phone.h>

/* The last one whose key `compare` finds equal, or NULL. */
cb_property *cb_properties_find(const cb_properties *properties, const char *key,
                                int (*compare)(const char *, const char *));

/* The value, lent, or NULL. A key in another letter case serves if there is no exact match. */
const char *cb_properties_get(const cb_properties *properties, const char *key);

/* Has getAppProperty answer from these, which are lent until the runtime is reset. */
void cb_properties_use(const cb_properties *properties);

#endif
