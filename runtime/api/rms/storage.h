/* Where a midlet's record stores live. */
#ifndef CB_RMS_STORAGE_H
#define CB_RMS_STORAGE_H

#include <stdbool.h>

/*
 * Keeps the stores in one file in `data_folder`, called after `name`, which may be any text.
 * Neither is created until the first write. With a NULL folder, as after a reset, the stores are
 * in memory and go with the run.
 */
void cb_rms_use_folder(const char *data_folder, const char *name);

/*
 * After that, says which game this is; the text is lent. Its first write claims the name, and if
 * another game has by then, it uses another. With no owner, the name is used as it stands.
 */
void cb_rms_set_owner(const char *owner);

/* Call before opening the file, whose path this may change. False, with errno set, on failure. */
bool cb_rms_prepare_file(bool is_for_writing);

/* That file, or NULL. Its path is "" if it would be too long. */
const char *cb_rms_file(void);

#endif
