/* The whole of candybar's API. docs/api.md lists it beside the Java that it stands for. */
#ifndef MIDP_MIDP_H
#define MIDP_MIDP_H

#include <midp/cldc.h>
#include <midp/error.h>
#include <midp/game_canvas.h>
#include <midp/game_thread.h>
#include <midp/kit.h>
#include <midp/lcdui.h>
#include <midp/midlet.h>
#if __has_include(<midp/layer_manager.h>)
#include <midp/layer_manager.h>
#endif
#if __has_include(<midp/sprite.h>)
#include <midp/sprite.h>
#endif
#if __has_include(<midp/tiled_layer.h>)
#include <midp/tiled_layer.h>
#endif
#if __has_include(<midp/media.h>)
#include <midp/media.h>
#endif
#if __has_include(<midp/nokia.h>)
#include <midp/nokia.h>
#endif
#if __has_include(<midp/rms.h>)
#include <midp/rms.h>
#endif
#if __has_include(<midp/threads.h>)
#include <midp/threads.h>
#endif

#endif
