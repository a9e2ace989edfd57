/* Linked first into an export that has no rendered sound, so that stb_vorbis stays out of it. */
#include "api/media/rendered.h"

const cb_decoder cb_vorbis_decoder = {0};
