#include <stdio.h>

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "desktop/launcher/catalog.h"

/* A tab inside a value would shift the columns. */
static void print_column(const char *text, char end)
{
    for (; text && *text; text++)
        putchar((unsigned char)*text < ' ' ? ' ' : *text);
    putchar(end);
}

int cb_command_list(const cb_options *options)
{
    cb_catalog catalog = {0};
    cb_problem problem;
    const bool is_scanned = cb_catalog_scan(&catalog, options, NULL, &problem);
    for (int i = 0; is_scanned && i < catalog.count; i++) {
        const cb_catalog_entry *entry = &catalog.entries[i];
        if (entry->problem) {
            cb_log("warning: %s is broken: %s", entry->plugin.id, entry->problem);
            continue;
        }
        print_column(entry->plugin.id, '\t');
        print_column(cb_plugin_name(&entry->plugin), '\t');
        print_column(cb_properties_get(&entry->plugin.properties, "MIDlet-Version"), '\n');
    }
    cb_catalog_free(&catalog);
    return is_scanned ? CB_EXIT_OK : cb_report_bad_input(&problem);
}
