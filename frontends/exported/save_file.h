/* An exported game's record stores as one file, which holds a snapshot. */
#ifndef CB_EXPORTED_SAVE_FILE_H
#define CB_EXPORTED_SAVE_FILE_H

#include "platform/files.h"

/* Starts zeroed, and until it is opened its functions do nothing. */
typedef struct {
    char folder[CB_PATH_SIZE], path[CB_PATH_SIZE];
    uint64_t known; /* a hash of what it held when it was last read or written */
    bool is_unusable;
} cb_save_file;

/* Only names the file. False if the path is too long. */
bool cb_save_file_open(cb_save_file *file, const char *folder, const char *name,
                       cb_problem *problem);

/*
 * Gives the phone what the file holds, if that is news: at the start, or because another copy of
 * the game has saved. A file that is refused is never written over.
 */
bool cb_save_file_read(cb_save_file *file, cb_problem *problem);

/* Replaces the file with the phone's stores: wholly, or not at all. */
bool cb_save_file_write(cb_save_file *file, cb_problem *problem);

#endif
