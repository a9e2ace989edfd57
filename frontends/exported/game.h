/* The game that is built into an export, as every target's host sees it. */
#ifndef CB_EXPORTED_GAME_H
#define CB_EXPORTED_GAME_H

#include <candybar/phone.h>

typedef struct {
    const char *id, *name, *save_name, *notices;
    const uint32_t *icon; /* CB_ICON_SIDE pixels each way, or NULL */
    cb_phone_setup setup; /* as a headless run has it */
} cb_exported_game;

/* Where the linker has put the bundle. A page has its own way to bring it. */
extern const uint8_t cb_bundle_start[], cb_bundle_end[];

/*
 * Reads a bundle, and gives its sounds and glyphs to the runtime. The bundle must stay in memory.
 * False if memory ran out.
 */
bool cb_exported_game_load(cb_exported_game *game, const uint8_t *bundle, const uint8_t *end);

void cb_exported_game_free(cb_exported_game *game);

/* Replaces the open phone's record stores by a snapshot. A refusal changes nothing. */
bool cb_exported_put_stores(const uint8_t *bytes, size_t size, cb_problem *problem);

#endif
