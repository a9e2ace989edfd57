/* What tells Windows and RetroArch which game this is. Its words stay text, whatever they hold. */
#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "desktop/export/job.h"

enum { LONGEST_VALUE = 200 };

static const char *property(const cb_export_job *job, const char *key)
{
    return cb_properties_text(&job->plugin.properties, key);
}

/* Every UTF-16 unit is an escape. */
static void write_resource_value(FILE *out, const char *key, const char *text)
{
    fprintf(out, "VALUE \"%s\", L\"", key);
    for (int i = 0; *text && i < LONGEST_VALUE; i++) {
        const uint32_t character = cb_utf8_next(&text);
        if (character > 0xffff)
            fprintf(out, "\\x%04x\\x%04x", 0xd7c0 + (character >> 10), 0xdc00 + character % 1024);
        else
            fprintf(out, "\\x%04x", character);
    }
    fputs("\"\n", out);
}

static void write_version(FILE *out, const char *text)
{
    unsigned long parts[3];
    for (int i = 0; i < CB_COUNT(parts); i++) {
        char *end;
        parts[i] = strtoul(text, &end, 10) % 65536;
        text = *end == '.' ? end + 1 : "";
    }
    fprintf(out, "1 VERSIONINFO FILEVERSION %lu, %lu, %lu, 0 FILEOS 4 FILETYPE 1\n", parts[0],
            parts[1], parts[2]);
}

bool cb_export_describe_program(cb_export_job *job)
{
    static const int sides[] = {16, 32, 48, 64};
    FILE *out = cb_export_create(job, "icon.ico");
    if (!out)
        return false;
    cb_export_write_icon(job, out, sides, CB_COUNT(sides));
    if (!cb_export_close(job, out) || !(out = cb_export_create(job, "resources.rc")))
        return false;
    /* 24 is Windows' number for a manifest. */
    fprintf(out, "%s1 24 \"manifest.xml\"\n", job->has_icon ? "1 ICON \"icon.ico\"\n" : "");
    write_version(out, property(job, "MIDlet-Version"));
    fputs("{ BLOCK \"StringFileInfo\" { BLOCK \"040904b0\" {\n", out);
    write_resource_value(out, "ProductName", cb_plugin_name(&job->plugin));
    write_resource_value(out, "FileDescription", cb_plugin_name(&job->plugin));
    write_resource_value(out, "CompanyName", property(job, "MIDlet-Vendor"));
    write_resource_value(out, "ProductVersion", property(job, "MIDlet-Version"));
    fputs("} } BLOCK \"VarFileInfo\" { VALUE \"Translation\", 0x409, 1200 } }\n", out);
    return cb_export_close(job, out);
}

/* An info file has no escapes, and cuts its lists at a bar. */
static void write_info_value(FILE *out, const char *key, const char *text)
{
    fprintf(out, "%s = \"", key);
    for (; *text; text++)
        fputc(*text == '"' ? '\'' : *text == '|' || (unsigned char)*text < ' ' ? ' ' : *text, out);
    fputs("\"\n", out);
}

bool cb_export_describe_core(cb_export_job *job)
{
    FILE *out = cb_export_create(job, "info");
    if (!out)
        return false;
    write_info_value(out, "display_name", cb_plugin_name(&job->plugin));
    write_info_value(out, "corename", cb_plugin_name(&job->plugin));
    write_info_value(out, "authors", property(job, "MIDlet-Vendor"));
    write_info_value(out, "display_version", property(job, "MIDlet-Version"));
    write_info_value(out, "description", property(job, "MIDlet-Description"));
    fputs("categories = \"Game\"\n"
          "supported_extensions = \"\"\n"
          "supports_no_game = \"true\"\n"
          "single_purpose = \"true\"\n"
          "savestate = \"true\"\n"
          "savestate_features = \"basic\"\n"
          "libretro_saves = \"false\"\n"
          "input_descriptors = \"true\"\n\n",
          out);
    for (const char *line = job->notices.bytes; *line;) {
        const int length = (int)strcspn(line, "\n");
        fprintf(out, "# %.*s\n", length, line);
        line += length + (line[length] == '\n');
    }
    return cb_export_close(job, out);
}
