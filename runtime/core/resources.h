/* The files that were in a midlet's JAR: built into the host, or in a folder. */
#ifndef CB_CORE_RESOURCES_H
#define CB_CORE_RESOURCES_H

#include <candybar/phone.h>

#define CB_RESOURCE_LIMIT ((size_t)64 << 20)

/* Until the runtime is reset. The table is lent and the folder copied; either may be NULL. */
void cb_resources_use(const cb_resource *table, const char *folder);

/*
 * Reads the resource `name`, with or without its leading slash. The caller frees the result.
 * If nothing has exactly that name, letter case, blanks at the ends and \ for / are forgiven.
 * NULL, with an IOException from `function`, if it is missing, too large or outside the folder.
 */
uint8_t *cb_resource_read(const char *function, const char *name, size_t *size);

#endif
