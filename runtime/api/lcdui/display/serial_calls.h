/* The queue behind Display.callSerially. */
#ifndef CB_DISPLAY_SERIAL_CALLS_H
#define CB_DISPLAY_SERIAL_CALLS_H

/* A call comes after any repaint that was asked for before it. The painter says when one is... */
void cb_serial_calls_await_repaint(void);

/* ...and when that has been begun, or dropped. */
void cb_serial_calls_end_repaint(void);

#endif
