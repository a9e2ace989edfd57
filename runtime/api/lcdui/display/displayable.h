/* The inside of Displayable and Command: what a kind of screen must provide. */
#ifndef CB_DISPLAY_DISPLAYABLE_H
#define CB_DISPLAY_DISPLAYABLE_H

#include <midp/displayable.h>
#include <midp/graphics.h>

#include "core/device.h"
#include "core/object.h"

enum { CB_MAX_COMMANDS = 256 };

struct midp_command {
    cb_object object;
    char *label, *long_label;
    int type, priority;
};

/* What happened to a key or the pointer. A held key repeats, and a held pointer drags. */
typedef enum { CB_PRESSED, CB_HELD, CB_RELEASED } cb_touch;

/* All but `paint` are optional. All but the last five are called with the event lock held. */
typedef struct {
    void (*prepare)(midp_displayable *self); /* before it is shown, and after a change of size */
    void (*show)(midp_displayable *self);
    void (*hide)(midp_displayable *self);
    void (*paint)(midp_displayable *self, midp_graphics *g);
    void (*key)(midp_displayable *self, cb_touch touch, cb_key key);
    void (*pointer)(midp_displayable *self, cb_touch touch, int x, int y);
    void (*type)(midp_displayable *self, const char *text);
    /* Returns true if it has dealt with the command, which then bypasses listener and trace. */
    bool (*command)(midp_displayable *self, midp_command *command);

    /* From setCurrent, with the displayable that it is to replace, if any. */
    void (*requested)(midp_displayable *self, midp_displayable *previous);
    /* From addCommand, with NULL, and from removeCommand, even if the command was absent. */
    void (*commands_changed)(midp_displayable *self, const midp_command *removed);
    /* Commands of its own to offer beside the midlet's: fills up to `room`, returns how many. */
    int (*own_commands)(const midp_displayable *self, midp_command **commands, int room);
    /* True while a text field has the focus. */
    bool (*wants_text)(const midp_displayable *self);
    /* For getHeight, if its title and the like take some of the room. */
    int (*content_height)(const midp_displayable *self);
} cb_displayable_methods;

struct midp_displayable {
    cb_object object;
    const cb_displayable_methods *methods;
    char *title;
    struct midp_ticker *ticker; /* held */
    midp_command **commands;    /* held, in the order of adding */
    int command_count, command_capacity;
    const midp_command *implicit_command; /* one that addCommand ignores */
    midp_command_listener listener;
    void *listener_self;
    bool is_full_screen;
    bool refuses_commands; /* as Nokia's FullCanvas does */
};

extern const cb_class cb_command_class;
extern const cb_class cb_displayable_class;

/* The place of `command` among `count` commands, or -1. */
int cb_command_find(midp_command *const *commands, int count, const midp_command *command);

/* The user has chosen `command`. Only with the event lock held. */
void cb_displayable_run_command(midp_displayable *displayable, midp_command *command);

/* Gives `command` straight to the listener, if there is one, and traces it as `label`. */
void cb_displayable_tell_listener(midp_displayable *displayable, midp_command *command,
                                  const char *label);

#endif
