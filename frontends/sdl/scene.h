/*
 * Everything that the window shows, as plain data. Drawing depends on nothing else, so comparing
 * two scenes tells which pixels need drawing again.
 */
#ifndef CB_SDL_SCENE_H
#define CB_SDL_SCENE_H

#include "frontends/sdl/bridge.h"
#include "frontends/sdl/layout.h"

/* The colour of a stopped clock. */
#define CB_FROST 0xff6cbcffu

typedef struct {
    cb_layout layout;
    const cb_bindings *bindings;
    cb_surface picture; /* may have no pixels yet */
    cb_surface overlay; /* shown in its place, if it has pixels */
    cb_surface panel;
    cb_rect panel_place; /* beside the layout's room; empty while there is no panel */
    bool is_lit[CB_ACTION_COUNT];
    int dimming; /* 0 to 100 */
    int shake;   /* -1 or 1 by turns while the phone vibrates, else 0 */
    bool is_paused;
    bool is_frozen;
    bool is_launcher;
    bool is_exported;
    bool is_muted;
    bool is_recording;
    double speed;
    int help_page; /* from 1; 0 while the help is closed */
    char toast[CB_MESSAGE_SIZE];
} cb_scene;

/* Draws the part of the scene that lies in the brush's clip, but for the panel. */
void cb_scene_draw(const cb_scene *scene, const cb_brush *brush);

/* What to draw to turn `old` into `scene`, which has the same layout and that change of picture. */
cb_rect cb_scene_changes(const cb_scene *old, const cb_scene *scene, cb_rect picture_change);

/* The parts of a scene, from the back to the front. The screen comes after the body. */
void cb_draw_body(const cb_scene *scene, const cb_layout *layout, const cb_brush *brush);
void cb_draw_notices(const cb_scene *scene, const cb_brush *brush);
void cb_draw_help(const cb_scene *scene, const cb_brush *brush);

/* One, unless the window is small. */
int cb_help_page_count(const cb_scene *scene);

enum { CB_KEY_NAME_SIZE = 32 };

/* Writes the name of the first key that does `action` into `name`. False if none does. */
bool cb_scene_key_name(const cb_scene *scene, int action, char name[CB_KEY_NAME_SIZE]);

#endif
