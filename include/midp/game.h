/* All of javax.microedition.lcdui.game. */
#ifndef MIDP_GAME_H
#define MIDP_GAME_H

#include <midp/game_canvas.h>
#include <midp/layer.h>
#include <midp/layer_manager.h>
#include <midp/sprite.h>
#include <midp/tiled_layer.h>

#endif
