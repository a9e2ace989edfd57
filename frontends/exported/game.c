#include "frontends/exported/game.h"

#include <stdlib.h>

#include "api/lcdui/font/baked.h"
#include "api/media/rendered.h"
#include "api/rms/database.h"
#include "api/rms/memory_database.h"
#include "api/rms/snapshot.h"
#include "core/clock.h"
#include "core/properties.h"
#include "formats/bundle.h"

static void take_part(cb_exported_game *game, cb_part part, cb_resource **next_resource)
{
    cb_properties *properties = &game->setup.properties;
    switch (part.kind) {
    case CB_PART_DEVICE:
        game->id = part.name;
        game->setup.device = *(const cb_device *)part.bytes;
        break;
    case CB_PART_SAVE_NAME:
        game->save_name = part.bytes;
        break;
    case CB_PART_PROPERTY:
        properties->items[properties->count++] =
            (cb_property){(char *)part.name, (char *)part.bytes};
        break;
    case CB_PART_RESOURCE:
        *(*next_resource)++ = (cb_resource){part.name, part.bytes, part.size};
        break;
    case CB_PART_SOUNDS:
        cb_rendered_use(part.bytes, part.size);
        break;
    case CB_PART_GLYPHS:
        cb_font_use_baked(part.bytes, part.size);
        game->setup.font_file = *part.name ? part.name : NULL; /* for a recording to name */
        break;
    case CB_PART_ICON:
        game->icon = part.bytes;
        break;
    case CB_PART_NOTICES:
        game->notices = part.bytes;
        break;
    }
}

bool cb_exported_game_load(cb_exported_game *game, const uint8_t *bundle, const uint8_t *end)
{
    cb_part part;
    size_t most = 1;
    for (const uint8_t *next = bundle; cb_bundle_read(&next, end, &part);)
        most++;
    cb_resource *resources = calloc(most, sizeof *resources);
    *game = (cb_exported_game){.setup = {.midlet = &midp_midlet,
                                         .properties.items = calloc(most, sizeof(cb_property)),
                                         .resources = resources,
                                         .clock_origin = CB_FIXED_ORIGIN,
                                         .has_clock_origin = true}};
    if (!resources || !game->setup.properties.items)
        return false;
    while (cb_bundle_read(&bundle, end, &part))
        take_part(game, part, &resources);
    const char *name = cb_properties_get(&game->setup.properties, "MIDlet-Name");
    game->name = name && *name ? name : game->id;
    return true;
}

void cb_exported_game_free(cb_exported_game *game)
{
    free(game->setup.properties.items);
    free((void *)game->setup.resources);
    *game = (cb_exported_game){0};
}

bool cb_exported_put_stores(const uint8_t *bytes, size_t size, cb_problem *problem)
{
    if (!cb_rms_check_snapshot(bytes, size, problem))
        return false;
    cb_rms_begin(CB_RMS_WRITE);
    cb_rms_restore_snapshot(NULL, bytes, size);
    cb_rms_take_change();
    return cb_rms_commit(problem) == MIDP_OK;
}
