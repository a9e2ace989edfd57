/* Sound: javax.microedition.media. */
#ifndef MIDP_MEDIA_H
#define MIDP_MEDIA_H

#include <midp/control.h>
#include <midp/manager.h>
#include <midp/player.h>

#endif
