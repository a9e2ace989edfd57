/* From a Java game to the files of a C project, for `run` and `port` alike. */
#ifndef CB_PORT_TRANSLATION_H
#define CB_PORT_TRANSLATION_H

#include "desktop/cli/options.h"
#include "desktop/port/handset_choice.h"
#include "desktop/project/staging.h"
#include "translator/translator.h"

/* All of it lives in the arena. */
typedef struct {
    const char *title, *descriptor;
    const char *handset; /* which was chosen, and why */
    cb_translation c;    /* the C files, and all else that the translator made */
} cb_translated_game;

/* C that is only to be run reports the lines of the Java sources, if the game has those. */
typedef enum { CB_TO_READ, CB_TO_RUN } cb_translation_purpose;

/* Obeys --plain and --names. What a Java compiler prints goes to `messages`. */
bool cb_game_translate(cb_translated_game *game, const char *path, cb_translation_purpose purpose,
                       const cb_options *options, cb_handset_wish wish, FILE *messages,
                       cb_problem *problem);

/* Writes what the translator made: the C, its guide and the resources. */
bool cb_game_write(const cb_translated_game *game, cb_staging *staging, cb_problem *problem);

#endif
