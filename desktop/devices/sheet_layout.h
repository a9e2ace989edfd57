/* Arranges the pictures of a contact sheet, unscaled, with a caption above each. */
#ifndef CB_DEVICES_SHEET_LAYOUT_H
#define CB_DEVICES_SHEET_LAYOUT_H

#include "base/geometry.h"
#include "base/log.h"
#include "core/device.h"

typedef struct {
    const cb_device *device;
    cb_surface picture;  /* with no pixels if the run left none */
    const char *failure; /* static; NULL after a normal end */
    cb_rect cell;        /* filled in by cb_sheet_write */
} cb_sheet_panel;

/* Writes the panels in their order, in rows. It draws with the runtime, and resets it after. */
bool cb_sheet_write(const char *png_path, cb_sheet_panel *panels, int count, cb_problem *problem);

#endif
