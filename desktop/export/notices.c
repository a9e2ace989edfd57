#include <stdlib.h>
#include <string.h>

#include "api/lcdui/font/font_fallback.h"
#include "desktop/export/job.h"

static bool is_in(const cb_export_job *job, const char *library)
{
    if (strcmp(library, "giflib") == 0 || strcmp(library, "libjpeg-turbo") == 0)
        return job->needs_pictures;
    return strcmp(library, "stb_vorbis") != 0 || job->rendered_count > 0;
}

static bool copy_text(cb_export_job *job, const char *path)
{
    size_t size;
    char *text = (char *)cb_export_read(job, "", path, &size);
    if (text)
        fprintf(job->notices.file, "%s\n", text);
    free(text);
    return text != NULL;
}

/* A font keeps no licence where a program could find it, but its Debian package does. */
static void credit_font(cb_export_job *job, const char *path)
{
    fprintf(job->notices.file, "==== Glyphs from %s ====\n\n", cb_base_name(path));
    if (cb_has_suffix(path, "/wqy-microhei.ttc") &&
        copy_text(job, "/usr/share/doc/fonts-wqy-microhei/copyright"))
        copy_text(job, "/usr/share/common-licenses/Apache-2.0");
    else
        cb_log("warning: the export has glyphs from %s; pass that font's licence on with it", path);
}

static void credit_fonts(cb_export_job *job)
{
    for (const char *rest = cb_font_fallback_path(); rest && *rest;) {
        char path[CB_PATH_SIZE];
        const int length = (int)strcspn(rest, "\n");
        if (cb_path_format(path, "%.*s", length, rest))
            credit_font(job, path);
        rest += length + (rest[length] == '\n');
    }
}

bool cb_export_gather_notices(cb_export_job *job)
{
    FILE *out = job->notices.file;
    fputs("The game is its makers' own. It runs on the following.\n\n", out);
    char folder[CB_PATH_SIZE];
    cb_names paths = {0};
    bool is_whole = (cb_path_format(folder, "%s/notices", job->kit) &&
                     cb_list_paths(&paths, folder) && !paths.is_incomplete) ||
                    cb_refuse(job->problem, "%.800s: cannot be listed", folder);
    for (int i = 0; i < paths.count && is_whole; i++) {
        const char *library = cb_base_name(paths.items[i]);
        if (!is_in(job, library))
            continue;
        fprintf(out, "==== %s ====\n\n", library);
        if (strcmp(library, "libjpeg-turbo") == 0)
            fputs("This software is based in part on the work of the Independent JPEG Group.\n\n",
                  out);
        is_whole = copy_text(job, paths.items[i]);
    }
    cb_names_free(&paths);
    if (fflush(job->glyphs.file) == 0 && job->glyphs.size > 0)
        credit_fonts(job);
    return is_whole && (fflush(out) == 0 || cb_refuse(job->problem, "out of memory"));
}
