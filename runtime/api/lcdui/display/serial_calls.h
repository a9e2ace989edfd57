/* The queue behind Display.callSerially. */
#ifndef CB_DISPLAY_SERIAL_CALLS_H
#define CB_DISPLAY_SERIAL_CALLS_H

/* A repaint has been asked for. Calls that are queued from now on must come after it. */
void cb_serial_calls_await_repaint(void);

/* That repaint has begun, or has been dropped, so the calls need wait no longer. */
void cb_serial_calls_end_repaint(void);

#endif
