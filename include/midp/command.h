/* Command: something that the user can choose, on a soft key or in the Options menu. */
#ifndef MIDP_COMMAND_H
#define MIDP_COMMAND_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

MIDP_CLASS(midp_command);

/* The type only decides where a command goes: EXIT exits nothing until the listener does. */
enum {
    MIDP_COMMAND_SCREEN = 1,
    MIDP_COMMAND_BACK = 2,
    MIDP_COMMAND_CANCEL = 3,
    MIDP_COMMAND_OK = 4,
    MIDP_COMMAND_HELP = 5,
    MIDP_COMMAND_STOP = 6,
    MIDP_COMMAND_EXIT = 7,
    MIDP_COMMAND_ITEM = 8
};

/*
 * A command that the midlet owns. A lower `priority` is more important. NullPointerException for
 * a NULL label, IllegalArgumentException for an unknown type.
 */
MIDP_API midp_command *midp_command_new(const char *label, int type, int priority);

/* The same with a second label, which may be NULL, for the Options menu where there is room. */
MIDP_API midp_command *midp_command_new_with_long_label(const char *label, const char *long_label,
                                                        int type, int priority);

/* The short label, lent for the command's life. */
MIDP_API const char *midp_command_get_label(const midp_command *command);

/* The long label, lent for the command's life, or NULL if there is none. */
MIDP_API const char *midp_command_get_long_label(const midp_command *command);

/* The type that it was made with. */
MIDP_API int midp_command_get_command_type(const midp_command *command);

/* The priority that it was made with. */
MIDP_API int midp_command_get_priority(const midp_command *command);

MIDP_END_DECLS

#endif
