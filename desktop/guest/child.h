/* The life of a guest's own process. */
#ifndef CB_GUEST_CHILD_H
#define CB_GUEST_CHILD_H

/* Serves the host until it closes the phone or goes away, and returns the exit code. */
int cb_child_main(int board_number);

#endif
