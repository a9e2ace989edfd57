/* The queue behind Display.callSerially. */
#ifndef CB_LCDUI_SERIAL_CALLS_H
#define CB_LCDUI_SERIAL_CALLS_H

/* Has the first call made, if the repaint that it waited for is out of the way. */
void cb_serial_calls_schedule(void);

#endif
