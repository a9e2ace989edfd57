/* Looks through a game's bytecode for what it needs of the platform, and for traps. */
#ifndef CB_PORT_SURVEY_H
#define CB_PORT_SURVEY_H

#include "desktop/port/game.h"

/* Java that means something else, or nothing, when it is copied into C. */
typedef enum {
    CB_TRAP_UNSIGNED_SHIFT,
    CB_TRAP_CAUGHT_INDEX,
    CB_TRAP_CATCH_ALL,
    CB_TRAP_KEY_CODES,
    CB_TRAP_ORDER,
    CB_TRAP_DIVISION,
    CB_TRAP_SHIFT_DISTANCE,
    CB_TRAP_FLOAT_CAST,
    CB_TRAP_SYNCHRONIZED,
    CB_TRAP_THROW,
    CB_TRAP_KEPT_TEXT,
    CB_TRAP_COUNT
} cb_trap;

typedef struct {
    const char *name, *advice;
} cb_trap_text;

extern const cb_trap_text cb_trap_texts[CB_TRAP_COUNT];

/* Fills in the uses, and each method's findings. */
void cb_survey(cb_game *game);

/* The method's traps as a list, safe in a C comment, with each name between `quote`s. */
const char *cb_list_traps(const cb_method *method, const char *quote);

#endif
