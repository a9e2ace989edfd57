/* Nokia's UI API, com.nokia.mid.ui and com.nokia.mid.sound. It works on every device profile. */
#ifndef MIDP_NOKIA_H
#define MIDP_NOKIA_H

#include <midp/device_control.h>
#include <midp/direct_graphics.h>
#include <midp/direct_utils.h>
#include <midp/full_canvas.h>
#include <midp/gestures.h>
#include <midp/nokia_sound.h>
#include <midp/text_editor.h>

#endif
