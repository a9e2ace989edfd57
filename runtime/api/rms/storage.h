/* Where a midlet's record stores live. */
#ifndef CB_RMS_STORAGE_H
#define CB_RMS_STORAGE_H

/*
 * Keeps the stores in one file in `data_folder`, named after `midlet_id`, which may be any text.
 * Neither is created until the first write. With a NULL folder, as after a reset, the stores are
 * in memory and go with the run.
 */
void cb_rms_use_folder(const char *data_folder, const char *midlet_id);

/* That folder and file, or NULL. The file's path is "" if it would be too long. */
const char *cb_rms_folder(void);
const char *cb_rms_file(void);

#endif
