/* The files in a midlet's res/ folder, which stands for its JAR. */
#ifndef CB_CORE_RESOURCES_H
#define CB_CORE_RESOURCES_H

#include <stddef.h>
#include <stdint.h>

#define CB_RESOURCE_LIMIT ((size_t)64 << 20)

/* Names the folder, until the runtime is reset. The text is copied. */
void cb_resources_use_folder(const char *folder);

/*
 * Reads the resource `name`, with or without its leading slash. The caller frees the result.
 * NULL, with an IOException from `function`, if it is missing, too large or outside the folder.
 */
uint8_t *cb_resource_read(const char *function, const char *name, size_t *size);

#endif
