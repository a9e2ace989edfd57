/* The whole of candybar's API. docs/api.md lists it beside the Java that it stands for. */
#ifndef MIDP_MIDP_H
#define MIDP_MIDP_H

#include <midp/bluetooth.h>
#include <midp/cldc.h>
#include <midp/error.h>
#include <midp/game.h>
#include <midp/game_thread.h>
#include <midp/kit.h>
#include <midp/lcdui.h>
#include <midp/lg.h>
#include <midp/media.h>
#include <midp/midlet.h>
#include <midp/nokia.h>
#include <midp/rms.h>
#include <midp/samsung.h>
#include <midp/sensor.h>
#include <midp/siemens.h>
#include <midp/threads.h>

#endif
