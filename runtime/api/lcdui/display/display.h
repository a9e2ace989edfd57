/* Display: hands the screen from one displayable to the next. */
#ifndef CB_DISPLAY_DISPLAY_H
#define CB_DISPLAY_DISPLAY_H

#include "api/lcdui/display/shown.h"

/* Has a shown displayable told of its new size, and painted afresh. */
void cb_display_size_changed(midp_displayable *displayable);

#endif
