/* The text of a project's files. */
#ifndef CB_PORT_WRITERS_H
#define CB_PORT_WRITERS_H

#include "desktop/port/game.h"

/* NAME.c and NAME.h. An interface with nothing to define leaves `source` empty. */
void cb_write_class(cb_port_text *source, cb_port_text *header, const cb_game *game,
                    const cb_java_class *class);

/* types.h, which declares every class, and classes.h, which includes them all. */
void cb_write_types(cb_port_text *out, const cb_game *game);
void cb_write_classes(cb_port_text *out, const cb_game *game);

/* midlet.c: the lifecycle. */
void cb_write_midlet(cb_port_text *out, const cb_game *game);

/* Chooses the canvas that placeholder.c shows. Comes before any writing. */
void cb_choose_first_canvas(cb_game *game);
void cb_write_placeholder(cb_port_text *out, const cb_game *game);

/* PORTING.md */
void cb_write_guide(cb_port_text *out, const cb_game *game);

#endif
