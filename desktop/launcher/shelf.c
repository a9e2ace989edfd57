#include "desktop/launcher/shelf.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "base/utf8.h"
#include "core/resources.h"
#include "desktop/devices/profiles.h"
#include "desktop/port/game.h"
#include "desktop/port/handset_choice.h"

static struct {
    cb_catalog *catalog;
    const char *data_folder;
    cb_profile_list devices;
    locale_t unicode; /* for letter case beyond ASCII; 0 if the system has none */
} shelf;

void cb_shelf_open(cb_catalog *catalog, const char *data_folder)
{
    shelf.catalog = catalog;
    shelf.data_folder = data_folder;
    shelf.unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
}

void cb_shelf_close(void)
{
    cb_profile_list_free(&shelf.devices);
    if (shelf.unicode)
        freelocale(shelf.unicode);
    memset(&shelf, 0, sizeof shelf);
}

int cb_shelf_count(void)
{
    return shelf.catalog->count;
}

static cb_catalog_entry *entry_at(int index)
{
    return &shelf.catalog->entries[index];
}

static const char *property_of(int index, const char *key)
{
    return cb_properties_text(&entry_at(index)->plugin.properties, key);
}

cb_midlet_info cb_shelf_describe(int index)
{
    const cb_catalog_entry *entry = entry_at(index);
    return (cb_midlet_info){
        .id = entry->plugin.id,
        .name = cb_plugin_name(&entry->plugin),
        .description = property_of(index, "MIDlet-Description"),
        .version = property_of(index, "MIDlet-Version"),
        .vendor = property_of(index, "MIDlet-Vendor"),
        .problem = entry->problem,
        .reason = entry->problem ? cb_without_folders(entry->problem, ":") : NULL,
        .automatic_choice = cb_properties_get(&entry->plugin.properties, CB_CHOSEN_PROPERTY),
    };
}

static uint32_t next_in_lower_case(const char **text)
{
    const uint32_t character = cb_utf8_next(text);
    return shelf.unicode ? towlower_l(character, shelf.unicode) : towlower(character);
}

static bool starts_with_word(const char *text, const char *word)
{
    while (*word && *word != ' ')
        if (!*text || next_in_lower_case(&text) != next_in_lower_case(&word))
            return false;
    return true;
}

static bool has_word(const char *text, const char *word)
{
    for (; *text; cb_utf8_next(&text))
        if (starts_with_word(text, word))
            return true;
    return false;
}

cb_match cb_shelf_match(int index, const char *query)
{
    const cb_plugin *plugin = &entry_at(index)->plugin;
    const char *name = cb_plugin_name(plugin);
    for (const char *word = query; *(word += strspn(word, " ")); word += strcspn(word, " "))
        if (!has_word(name, word) && !has_word(plugin->id, word))
            return CB_NO_MATCH;
    return starts_with_word(name, query) || starts_with_word(plugin->id, query) ? CB_MATCH_AT_START
                                                                                : CB_MATCH_WITHIN;
}

midp_image *cb_shelf_load_icon(int index)
{
    const cb_catalog_entry *entry = entry_at(index);
    const char *folder = entry->plugin.resource_folder, *icon = property_of(index, "MIDlet-Icon");
    if (folder) {
        cb_resources_use(NULL, folder);
        return *icon ? midp_image_create_image(icon) : NULL;
    }
    size_t size;
    uint8_t *bytes = entry->problem ? NULL : cb_game_read_icon(entry->path, &size);
    midp_image *image =
        bytes ? midp_image_create_image_from_bytes(bytes, (int)size, 0, (int)size) : NULL;
    free(bytes);
    return image;
}

const char *cb_shelf_device_name(int number)
{
    if (!shelf.devices.devices)
        shelf.devices = cb_profile_list_known();
    return number >= 0 && number < shelf.devices.count ? shelf.devices.devices[number].name : NULL;
}

static bool is_known_device(const char *name)
{
    for (int number = 0; cb_shelf_device_name(number); number++)
        if (strcmp(cb_shelf_device_name(number), name) == 0)
            return true;
    return false;
}

/* They are read only when they are wanted, since a JAR's file is found from all of its bytes. */
const cb_choices *cb_shelf_choices(int index)
{
    cb_catalog_entry *entry = entry_at(index);
    if (entry->choices_file || !shelf.data_folder || entry->problem)
        return &entry->choices;
    if ((entry->choices_file = cb_choices_path(shelf.data_folder, entry->path, &entry->plugin)))
        entry->choices = cb_choices_load(entry->choices_file);
    if (*entry->choices.device && !is_known_device(entry->choices.device)) {
        cb_log("warning: %s: there is no handset '%s'; skipped", entry->choices_file,
               entry->choices.device);
        *entry->choices.device = '\0';
    }
    return &entry->choices;
}

static void choose(int index, const cb_choices *choices)
{
    cb_catalog_entry *entry = entry_at(index);
    cb_problem problem;
    entry->choices = *choices;
    if (entry->choices_file &&
        !cb_choices_save(choices, entry->choices_file, cb_plugin_name(&entry->plugin), &problem))
        cb_outputs_complain(&problem);
}

void cb_shelf_choose_device(int index, int number)
{
    cb_choices choices = *cb_shelf_choices(index);
    const char *name = cb_shelf_device_name(number);
    snprintf(choices.device, sizeof choices.device, "%s", name ? name : "");
    choose(index, &choices);
}

void cb_shelf_choose_speed(int index, double speed)
{
    cb_choices choices = *cb_shelf_choices(index);
    choices.speed = speed;
    choose(index, &choices);
}
