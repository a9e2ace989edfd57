/*
 * The files of a data folder. A game's are all called by one name: NAME.records has its stores, and
 * NAME.owner says which game that is. An owner is any text that tells one game from another.
 */
#ifndef CB_RMS_SAVE_FILES_H
#define CB_RMS_SAVE_FILES_H

#include "platform/files.h"

#define CB_RECORDS_SUFFIX ".records"
#define CB_OWNER_SUFFIX ".owner"

/* `name` may be any text, and never leads out of the folder. False, with errno set, if too long. */
bool cb_save_path(char path[CB_PATH_SIZE], const char *folder, const char *name,
                  const char *suffix);

/* The name that a file with that suffix belongs to. False if it is no name's, or has a slash. */
bool cb_save_name_of_file(char name[CB_PATH_SIZE], const char *file_name, const char *suffix);

/* The owner of that name, which the caller frees; NULL if it has none. */
char *cb_save_read_owner(const char *folder, const char *name);

/* If `name` is another's, changes it to the one that is set aside for `owner`, and returns true. */
bool cb_save_give_way(char name[CB_PATH_SIZE], const char *folder, const char *owner);

/*
 * The same, but also creates the folder and takes the name for good. Of two games that try at once,
 * one gives way. False, with errno set, on failure.
 */
bool cb_save_claim(char name[CB_PATH_SIZE], const char *folder, const char *owner);

/*
 * Copies a file of stores as of its last finished change, if nothing is at `to`. A failure leaves
 * nothing there. Only one that may pass, such as a full disk, is reported on stderr.
 */
void cb_save_copy_records(const char *from, const char *to);

#endif
