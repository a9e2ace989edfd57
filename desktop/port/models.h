/* The bundled profiles that a game may be given, and the phones that each stands for. */
#ifndef CB_PORT_MODELS_H
#define CB_PORT_MODELS_H

#include "desktop/port/evidence.h"

/*
 * This repeats the sizes in the profiles, so that a user's own profile of the same name cannot
 * change what is chosen.
 */
typedef struct {
    const char *profile;
    cb_maker maker;
    int width, height, full_height;
    bool has_pointer;
    bool needs_naming; /* it is monochrome or has odd keys, so a size alone does not choose it */
    const char *names; /* of models, as file names have them, with spaces between */
} cb_model;

/* The first model that a word of `text` names, as in "Snake_N7210", or NULL. */
const cb_model *cb_model_named_in(const char *text);

/* That maker's model with the nearest screen size. If it needs a pointer, any maker will do. */
const cb_model *cb_model_nearest(cb_maker maker, int width, int height, bool needs_pointer);

#endif
