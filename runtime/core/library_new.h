/* Class.newInstance, for the library's classes that have a `new` of their own. */
#ifndef CB_CORE_LIBRARY_NEW_H
#define CB_CORE_LIBRARY_NEW_H

#include <midp/classes.h>

/* What the public constructor with no arguments makes. NULL if there is none, or if it fails. */
void *cb_library_new(const midp_class *type);

#endif
