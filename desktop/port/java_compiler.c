#include "desktop/port/java_compiler.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "desktop/cli/locations.h"
#include "desktop/port/java_tree.h"
#include "desktop/project/cache.h"
#include "desktop/project/compiler.h"
#include "desktop/project/progress.h"
#include "desktop/project/staging.h"

/* Java 8 is the last that joins strings without invokedynamic, and takes a boot class path. */
static const char common_flags[] = "-source 1.8 -target 1.8 -g -nowarn -encoding UTF-8 -proc:none";
static const char javac_flags[] = "-Xlint:-options -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC";
static const char ecj_flags[] = "-Xemacs -preserveAllLocals";

/* Java spells the names of files as the locale does, and the user's may have only ASCII. */
static const char utf_8_locale[] = "LC_ALL=C.UTF-8";

static bool start_command(cb_names *command, const char *game, cb_problem *problem)
{
    cb_add_command_from(command, "JAVAC");
    if (command->count == 0 && (cb_has_program("javac") || cb_has_program("ecj")))
        cb_names_add(command, cb_has_program("javac") ? "javac" : "ecj");
    if (command->count == 0 ||
        (!strchr(command->items[0], '/') && !cb_has_program(command->items[0])))
        return cb_refuse(problem,
                         "%s: Java sources need a Java compiler; install a JDK or ecj (on Debian, "
                         "default-jdk-headless), or set JAVAC",
                         game);
    cb_names_add_words(command,
                       strstr(cb_base_name(command->items[0]), "ecj") ? ecj_flags : javac_flags);
    cb_names_add_words(command, common_flags);
    return true;
}

static bool add_declarations(cb_names *command, const char *game, cb_problem *problem)
{
    /* Where they are installed, and where they are built. */
    char folder[CB_PATH_SIZE];
    const char *path =
        cb_bundled_folder(folder, "java") || cb_bundled_folder(folder, "translator/api")
            ? cb_arena_format("%s/midp.jar", folder)
            : "";
    cb_names_add(command, "-bootclasspath");
    cb_names_add(command, path);
    return cb_is_file(path) ||
           cb_refuse(problem, "%s: candybar's Java declarations are not installed", game);
}

/* The compiler is given no folder of the user's, so it finds no processor or plug-in to run. */
static bool add_folders(cb_names *command, const char *work)
{
    static const char *const folders[][2] = {{"-classpath", "libraries"},
                                             {"-sourcepath", "nothing"},
                                             {"-processorpath", "nothing"},
                                             {"-extdirs", "nothing"},
                                             {"-d", "classes"}};
    for (int i = 0; i < CB_COUNT(folders); i++) {
        const char *path = cb_arena_format("%s/%s", work, folders[i][1]);
        cb_names_add(command, folders[i][0]);
        cb_names_add(command, path);
        if (!cb_make_folders(path))
            return false;
    }
    return true;
}

/* In a folder that is named by its number, since Java cannot open one whose name is not UTF-8. */
static const char *name_of_copy(const cb_java_order *order, int number)
{
    return cb_arena_format("sources/%d/%s", number, cb_base_name(order->sources[number].name));
}

static bool write_inputs(const cb_java_order *order, cb_staging *work, cb_problem *problem)
{
    for (int i = 0; i < order->source_count; i++) {
        const cb_file *file = &order->sources[i];
        if (!cb_staging_write(work, name_of_copy(order, i), file->bytes, file->size, problem))
            return false;
    }
    for (int i = 0; i < order->library_class_count; i++) {
        const cb_file *file = &order->library_classes[i];
        if (!cb_staging_write(work, cb_arena_format("libraries/%s", file->name), file->bytes,
                              file->size, problem))
            return false;
    }
    return true;
}

/* Prints the compiler's `text`, with the folder of each original in place of its copy's. */
static void pass_on(const cb_java_order *order, const char *text, const char *work)
{
    const char *copies = cb_arena_format("%s/sources/", work);
    for (char *found, *end; (found = strstr(text, copies)); text = end) {
        const long number = strtol(found + strlen(copies), &end, 10);
        const char *path =
            number >= 0 && number < order->source_count ? order->sources[number].name : "/";
        fprintf(order->messages, "%.*s%.*s", (int)(found - text), text,
                (int)(strrchr(path, '/') - path), path);
    }
    fputs(text, order->messages);
}

static bool run(const cb_java_order *order, cb_names *command, const char *work,
                cb_problem *problem)
{
    for (int i = 0; i < order->source_count; i++)
        cb_names_take(command, cb_format("%s/%s", work, name_of_copy(order, i)));
    char *text;
    const cb_program_outcome outcome = cb_run_program(command, utf_8_locale, 0, &text);
    if (outcome == CB_PROGRAM_NOT_STARTED)
        return cb_refuse(problem, "cannot run the Java compiler '%s'", command->items[0]);
    /* After a success there are only notes about raw types, which all old code has. */
    if (outcome != CB_PROGRAM_SUCCEEDED && text)
        pass_on(order, text, work);
    free(text);
    return outcome == CB_PROGRAM_SUCCEEDED ||
           cb_refuse(problem, "%s: does not compile", order->name);
}

static bool collect(cb_jar *jar, const char *folder, size_t root_length, cb_problem *problem)
{
    cb_names paths = {0};
    bool is_read =
        cb_list_paths(&paths, folder) || cb_refuse(problem, "%s: %s", folder, strerror(errno));
    for (int i = 0; i < paths.count && is_read; i++) {
        const char *path = cb_arena_format("%s", paths.items[i]);
        cb_file file;
        if (cb_is_folder(path))
            is_read = collect(jar, path, root_length, problem);
        else if ((is_read = cb_java_read_file(&file, path, problem)))
            CB_APPEND(jar->files, jar->file_count,
                      ((cb_file){path + root_length + 1, file.bytes, file.size}));
    }
    cb_names_free(&paths);
    return is_read;
}

bool cb_java_compile(const cb_java_order *order, cb_jar *jar, cb_problem *problem)
{
    cb_progress_report("Compiling Java", 0, 0);
    char root[CB_PATH_SIZE];
    cb_names command = {0};
    cb_staging staging = {0}; /* never committed: it is only a folder that is sure to go again */
    bool is_compiled = start_command(&command, order->name, problem) &&
                       add_declarations(&command, order->name, problem) &&
                       cb_cache_find_root(root, &cb_games_store, problem) &&
                       cb_staging_begin(&staging, cb_arena_format("%s/java", root), problem) &&
                       write_inputs(order, &staging, problem);
    if (is_compiled) {
        const char *work = cb_staging_folder(&staging, root) ? root : "";
        const char *classes = cb_arena_format("%s/classes", work);
        is_compiled = ((*work && add_folders(&command, work)) ||
                       cb_refuse(problem, "%s: %s", staging.path, strerror(errno))) &&
                      run(order, &command, work, problem) &&
                      collect(jar, classes, strlen(classes), problem);
    }
    cb_staging_end(&staging);
    cb_names_free(&command);
    return is_compiled;
}
