/*
 * Keeps a replay away from the real saves, and lets the play that follows it back to them.
 *
 * A replay uses a private copy of the stores, in memory. Once the player goes on, each store
 * becomes real again in one of two ways. While the file holds just what this sitting left there,
 * the store stays private until the game next changes it. Then it replaces the file's, which undoes
 * the future that was gone back from. But if another copy of the game has saved to it, the file's
 * store is the one that counts, for reading too, as always between two copies.
 */
#ifndef CB_RMS_PRIVATE_COPY_H
#define CB_RMS_PRIVATE_COPY_H

#include <midp/error.h>

#include "api/rms/snapshot.h"

/* A store with no room here counts as one that another copy has saved to. */
enum { CB_LEDGER_SIZE = 256 };

/* What each store in the file would hold if only this sitting had written it, as hashes. */
typedef struct {
    int count;
    struct {
        uint64_t name, records;
    } stores[CB_LEDGER_SIZE];
} cb_ledger;

/* For the host, which carries the ledger from one run to the next. */

/* Before the snapshot: notes the file as it is, and keeps the ledger. False if it is unreadable. */
bool cb_rms_open_ledger(void);

/* The ledger, lent, if it has changed since the last call; otherwise NULL. */
const cb_ledger *cb_rms_take_ledger(void);

/* The stores as the midlet sees them, as cb_rms_read_snapshot gives them. */
bool cb_rms_take_snapshot(uint8_t **bytes, size_t *size, cb_problem *problem);

/* Call it after cb_rms_use_folder. Damaged bytes are refused, and nothing changes. */
bool cb_rms_use_private_copy(const uint8_t *bytes, size_t size, cb_problem *problem);

/* The player goes on from here. Nothing is written yet. */
void cb_rms_go_live(const cb_ledger *ledger);

/*
 * Around a fork. The first keeps the stores as they are, and closes the file; it is false, at once,
 * if they cannot be read. The second, in the new process, makes those its private copy.
 */
bool cb_rms_prepare_to_fork(void);
bool cb_rms_continue_after_fork(void);

/* For this folder: cb_rms_begin and cb_rms_commit, on whichever database has that store. */

/* Creating a store is no change: a game does that only to find out if it has saved. */
typedef enum { CB_STORE_READ, CB_STORE_CREATE, CB_STORE_CHANGE } cb_store_use;

/* With a NULL name it is for reading them all. */
void cb_store_begin(const char *name, cb_store_use use);
midp_status cb_store_commit(cb_problem *problem);

/* For a change that is refused. */
void cb_store_cancel(void);

/* Tells the ledger of a record that is about to go, with -1, or that has come, with 1. */
void cb_store_count_record(int64_t id, int sign);

/* Tells it that the whole store is about to go. */
void cb_store_count_deletion(void);

#endif
