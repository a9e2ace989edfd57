#include "desktop/launcher/child_command.h"

#include <inttypes.h>
#include <stdlib.h>

#include "desktop/guest/link.h"
#include "formats/paths.h"

enum { MOST_FIXED_WORDS = 32 };

char **cb_child_command(const cb_catalog_entry *entry, const cb_options *options)
{
    const cb_properties *properties = &options->properties;
    char **words = calloc(MOST_FIXED_WORDS + (size_t)properties->count, sizeof *words);
    if (!words)
        return NULL;
    int count = 0;
    words[count++] = cb_format("candybar");
    words[count++] = cb_format("run");
    words[count++] = cb_format("%s%s", entry->path[0] == '/' ? "" : "./", entry->path);
    words[count++] = cb_format("--linked");
    words[count++] = cb_format("--record=/proc/self/fd/%d", CB_LINK_RECORDING);
    if (options->is_headless)
        words[count++] = cb_format("--headless");
    if (options->is_strict)
        words[count++] = cb_format("--strict");
    if (options->is_sanitized)
        words[count++] = cb_format("--sanitize");
    if (options->is_watching)
        words[count++] = cb_format("--watch");
    if (options->is_inspecting)
        words[count++] = cb_format("--inspect");
    if (options->has_seed)
        words[count++] = cb_format("--seed=%" PRId64, options->seed);
    if (options->fps)
        words[count++] = cb_format("--fps=%d", options->fps);
    if (entry->chosen_device || options->device)
        words[count++] =
            cb_format("--device=%s", entry->chosen_device ? entry->chosen_device : options->device);
    if (options->screen_width && !entry->chosen_device)
        words[count++] = cb_format("--screen=%dx%d", options->screen_width, options->screen_height);
    if (options->data_folder)
        words[count++] = cb_format("--data=%s", options->data_folder);
    if (options->font_file)
        words[count++] = cb_format("--font=%s", options->font_file);
    for (const cb_property *each = properties->items;
         each && each < properties->items + properties->count; each++)
        words[count++] = cb_format("--property=%s=%s", each->key, each->value);

    bool is_whole = true;
    for (int i = 0; i < count; i++)
        is_whole = is_whole && words[i];
    if (is_whole)
        return words;
    while (count > 0)
        free(words[--count]);
    free(words);
    return NULL;
}

void cb_child_command_free(char **command)
{
    for (char **word = command; word && *word; word++)
        free(*word);
    free(command);
}
