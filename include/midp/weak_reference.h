/*
 * java.lang.ref.WeakReference. It clears only when told to, so that a midlet cannot tell when a
 * collection happens. Under Java's rules it therefore keeps its object alive.
 */
#ifndef MIDP_WEAK_REFERENCE_H
#define MIDP_WEAK_REFERENCE_H

#include <midp/object.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_reference);
typedef midp_reference midp_weak_reference;

/* A reference that the midlet owns, to what a Vector's element may be. */
MIDP_API midp_weak_reference *midp_weak_reference_new(const void *object);

/* Its object, or NULL once it is cleared. */
MIDP_API void *midp_reference_get(const midp_reference *reference);

/* Lets go of its object. */
MIDP_API void midp_reference_clear(midp_reference *reference);

MIDP_END_DECLS

#define midp_weak_reference_new(object) midp_weak_reference_new(midp_as_element(object))
#define midp_weak_reference_get midp_reference_get
#define midp_weak_reference_clear midp_reference_clear

#endif
