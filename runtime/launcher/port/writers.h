/* The text of a project's files. */
#ifndef CB_LAUNCHER_PORT_WRITERS_H
#define CB_LAUNCHER_PORT_WRITERS_H

#include "launcher/port/game.h"

/* NAME.c and NAME.h. An interface with nothing to define leaves `source` empty. */
void cb_write_class(cb_text *source, cb_text *header, const cb_game *game, const cb_class *class);

/* types.h, which declares every class, and classes.h, which includes them all. */
void cb_write_types(cb_text *out, const cb_game *game);
void cb_write_classes(cb_text *out, const cb_game *game);

/* midlet.c: the lifecycle. */
void cb_write_midlet(cb_text *out, const cb_game *game);

/* Chooses the canvas that placeholder.c shows. Comes before any writing. */
void cb_choose_first_canvas(cb_game *game);
void cb_write_placeholder(cb_text *out, const cb_game *game);

/* PORTING.md */
void cb_write_guide(cb_text *out, const cb_game *game);

#endif
