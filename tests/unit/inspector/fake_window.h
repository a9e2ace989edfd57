/* A front end whose user follows a list, on a clock that takes no real time. */
#ifndef TESTS_FAKE_WINDOW_H
#define TESTS_FAKE_WINDOW_H

#include "desktop/replay/timeline.h"

enum { MOST_FRAMES = 4096 };

typedef struct {
    int64_t time;
    uint64_t hash;
} fake_frame;

/* What the window was shown in the latest sitting. */
typedef struct {
    char *trace;
    fake_frame frames[MOST_FRAMES];
    int frame_count;
    cb_surface picture, aids[CB_AID_COUNT]; /* the latest of each, even if it was taken away */
    bool is_shown[CB_AID_COUNT];
    char message[256];
} fake_window;

extern fake_window seen;

/* Add to the next sitting, each `delay` ms after the one before on the window's clock. */
void user_does(int delay, cb_input input);
void user_uses(int delay, cb_tool tool);
void user_taps(int delay, cb_key key);
void user_clicks(int x, int y);

/* Has `look` called once all that came before has had its effect. */
void user_looks(void (*look)(void));

typedef struct {
    const midp_midlet_definition *midlet; /* or else the plug-in at `path` */
    const char *path;
    const char *data_folder, *record_path, *input_path;
    bool opens_inspector;
} fake_sitting;

/* Plays until the user quits, 1 ms after the last of the list, or until `input_path` does. */
void play_sitting(fake_sitting sitting);

#endif
