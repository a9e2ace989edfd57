/* All of javax.microedition.lcdui. */
#ifndef MIDP_LCDUI_H
#define MIDP_LCDUI_H

#include <midp/canvas.h>
#include <midp/command.h>
#include <midp/display.h>
#include <midp/displayable.h>
#include <midp/font.h>
#include <midp/graphics.h>
#include <midp/image.h>
#include <midp/screens.h>

#endif
