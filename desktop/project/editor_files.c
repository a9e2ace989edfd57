#include "desktop/project/editor_files.h"

#include "desktop/cli/locations.h"

/* Without the first, a header would be read as Objective-C++. */
static const char *const flags[] = {"-xc", "-fwrapv", "-Wall", "-Wextra", "-Wno-unused-parameter"};

static void write_json_string(FILE *file, const char *before, const char *text)
{
    fprintf(file, "%s\"", before);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            fprintf(file, "\\u%04x", (unsigned)*text);
        else
            fputc(*text, file);
    }
    fputc('"', file);
}

static bool write_commands(cb_staging *staging, const char *const *sources, int count,
                           const char *include, cb_problem *problem)
{
    static const char name[] = "compile_commands.json";
    FILE *file = cb_staging_create(staging, name, problem);
    if (!file)
        return false;
    fputs("[\n", file);
    for (int i = 0; i < count; i++) {
        write_json_string(file, "  {\"directory\": ", staging->target);
        write_json_string(file, ", \"file\": ", sources[i]);
        write_json_string(file, ",\n   \"arguments\": [\"cc\", ", include);
        for (int j = 0; j < CB_COUNT(flags); j++)
            write_json_string(file, ", ", flags[j]);
        write_json_string(file, ", \"-c\", ", sources[i]);
        fputs(i + 1 < count ? "]},\n" : "]}\n", file);
    }
    fputs("]\n", file);
    return cb_staging_close(staging, file, name, problem);
}

static bool write_flags(cb_staging *staging, const char *include, cb_problem *problem)
{
    static const char name[] = "compile_flags.txt";
    FILE *file = cb_staging_create(staging, name, problem);
    if (!file)
        return false;
    fprintf(file, "%s\n", include);
    for (int i = 0; i < CB_COUNT(flags); i++)
        fprintf(file, "%s\n", flags[i]);
    return cb_staging_close(staging, file, name, problem);
}

bool cb_project_write_editor_files(cb_staging *staging, const char *const *sources, int count,
                                   cb_problem *problem)
{
    char headers[CB_PATH_SIZE], include[CB_PATH_SIZE];
    if (!cb_bundled_folder(headers, "headers") || !cb_path_format(include, "-I%s", headers))
        return cb_refuse(problem, "%s: candybar's headers are not installed", staging->path);
    return write_commands(staging, sources, count, include, problem) &&
           write_flags(staging, include, problem);
}
