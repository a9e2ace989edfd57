/* What the user has chosen for a game in the menu. docs/launcher.md describes the files. */
#ifndef CB_LAUNCHER_CHOICES_H
#define CB_LAUNCHER_CHOICES_H

#include "desktop/guest/plugin.h"

/* In the data folder. */
#define CB_CHOICES_FOLDER "choices"

enum { CB_CHOICES_FORMAT = 1, CB_CHOSEN_NAME_SIZE = 128 };

/* Zeroed, it leaves all as the game and the command line would have it. */
typedef struct {
    char device[CB_CHOSEN_NAME_SIZE];
    double speed;
} cb_choices;

/*
 * The file in `data_folder` for the described midlet at `path`, which the caller frees; or NULL. It
 * stays the same when the game is renamed or moved.
 */
char *cb_choices_path(const char *data_folder, const char *path, const cb_plugin *plugin);

/* A missing file is no choice. What is wrong in one is passed over, with a warning. */
cb_choices cb_choices_load(const char *file);

/* Keeps any other line that the file has. One of a later release is refused. */
bool cb_choices_save(const cb_choices *choices, const char *file, const char *game_name,
                     cb_problem *problem);

#endif
