/* How a run, or the program, ends. */
#ifndef CB_BASE_EXIT_CODE_H
#define CB_BASE_EXIT_CODE_H

enum { CB_EXIT_OK = 0, CB_EXIT_MIDLET_FAILED = 1, CB_EXIT_BAD_INPUT = 2 };

#endif
