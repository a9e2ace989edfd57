#include "desktop/port/port.h"

#include <stdlib.h>
#include <string.h>

#include "base/exit_code.h"
#include "desktop/cli/commands.h"
#include "translator/base/escape.h"
#include "desktop/port/suite.h"
#include "desktop/project/meson_file.h"

/* A JAR's file name is all that names a suite with no properties. */
static const char *file_stem(const char *path)
{
    const char *name = cb_base_name(path);
    const char *dot = strrchr(name, '.');
    char *stem = cb_trim(cb_arena_copy(name, dot ? (size_t)(dot - name) : strlen(name)));
    return *stem ? cb_printable(stem) : "Game";
}

static bool write_project(const cb_suite *suite, const char *name, const cb_translation *translation,
                          const char *folder, cb_problem *problem)
{
    const char *descriptor = cb_suite_descriptor(suite, name);
    if (strlen(descriptor) > CB_DESCRIPTOR_LIMIT || suite->properties.count > CB_MAX_PROPERTIES - 2)
        return cb_refuse(problem, "%s: its properties pass the limit of a descriptor",
                         suite->jar.path);
    const char **sources = NULL;
    int source_count = 0;
    for (int i = 0; i < translation->file_count; i++) {
        const char *file = translation->files[i].name;
        if (cb_has_suffix(file, ".c") && !strchr(file, '/'))
            CB_APPEND(sources, source_count, file);
    }

    cb_staging staging;
    char descriptor_name[CB_PATH_SIZE];
    bool is_written =
        cb_staging_begin(&staging, folder, problem) &&
        cb_path_format(descriptor_name, "%s.jad", staging.id) &&
        cb_staging_write(&staging, descriptor_name, descriptor, strlen(descriptor), problem) &&
        cb_project_write_meson_file(&staging, staging.id, sources, source_count, problem);
    for (int i = 0; is_written && i < translation->file_count; i++) {
        const cb_file *file = &translation->files[i];
        is_written = cb_staging_write(&staging, file->name, file->bytes, file->size, problem);
    }
    is_written = is_written && cb_staging_commit(&staging, problem);
    cb_staging_end(&staging);
    return is_written;
}

static bool port(const cb_suite *suite, const char *path, const char *folder, cb_problem *problem)
{
    cb_translation_request request = {.path = suite->jar.path,
                                      .title = cb_suite_name(suite, file_stem(path)),
                                      .files = suite->jar.files,
                                      .file_count = suite->jar.file_count,
                                      .is_plain = getenv("PLAIN")};
    cb_midlet_entry *midlets = NULL;
    for (cb_suite_entry entry;
         *(entry = cb_suite_get_entry(suite, request.midlet_count + 1)).class_name;)
        CB_APPEND(midlets, request.midlet_count, ((cb_midlet_entry){entry.name, entry.class_name}));
    request.midlets = midlets;
    cb_translation translation;
    if (!cb_translate(&request, &translation, problem) ||
        !write_project(suite, request.title, &translation, folder, problem))
        return false;
    for (int i = 0; i < translation.missing_count; i++)
        cb_log("missing: %s", translation.missing[i]);
    return true;
}

int cb_command_port(const cb_options *options)
{
    const char *path = options->arguments[1], *folder = options->arguments[2];
    cb_problem problem;
    cb_suite suite;
    const bool is_ported =
        cb_suite_read(&suite, path, &problem) && port(&suite, path, folder, &problem);
    cb_properties_free(&suite.properties);
    cb_arena_free();
    return is_ported ? CB_EXIT_OK : cb_report_bad_input(&problem);
}
