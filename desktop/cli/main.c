/* The program: reads the command line, and runs the command. */
#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/exit_code.h"
#include "config.h"
#include "desktop/cli/commands.h"
#include "desktop/devices/profiles.h"
#include "desktop/export/export.h"
#include "desktop/guest/child.h"
#include "desktop/guest/debugger.h"
#include "desktop/port/port.h"
#include "desktop/project/new.h"
#include "desktop/project/optimizer.h"
#include "desktop/project/sanitizer.h"
#include "formats/paths.h"
#include "platform/fiber.h"

typedef struct {
    const char *name;
    const char *arguments;
    int argument_count;
    int (*run)(const cb_options *options);
    const char *help;
} command;

static const command commands[] = {
    {"", "[GAME.jar]", 0, cb_command_launch, "open the launcher, and that game in it"},
    {"list", "", 0, cb_command_list, "list the midlets: ID, name and version"},
    {"run", "MIDLET", 1, cb_command_run,
     "run one: an ID, a folder, or a .jar, .jad, .java, .c or .so"},
    {"new", "DIR", 1, cb_command_new, "start a new midlet"},
    {"port", "GAME DIR", 2, cb_command_port, "translate a Java game into a C project"},
    {"export", "MIDLET FILE", 2, cb_command_export, "make a program or a page of it; see --target"},
    {"devices", "", 0, cb_command_devices, "list the device profiles"},
};

static void print_help(void)
{
    puts("candybar runs J2ME games, and games like them that are written in C.\n\nUsage:");
    for (int i = 0; i < CB_COUNT(commands); i++) {
        const char *name = commands[i].name;
        char usage[32];
        snprintf(usage, sizeof usage, "%s%s%s", name, *name ? " " : "", commands[i].arguments);
        printf("  candybar %-18s %s\n", usage, commands[i].help);
    }
    puts("\nOptions:");
    cb_options_print_help();
    puts("\nExit codes: 0 for a normal end, 1 if the midlet failed, 2 for bad input.");
}

static int run_command(const cb_options *options)
{
    const char *name = options->argument_count > 0 ? options->arguments[0] : "";
    const int given = options->argument_count - (options->argument_count > 0);
    for (int i = 0; i < CB_COUNT(commands); i++) {
        const command *chosen = &commands[i];
        if (strcmp(chosen->name, name) != 0)
            continue;
        if (given == chosen->argument_count)
            return chosen->run(options);
        if (given > chosen->argument_count)
            cb_log("%s: one argument too many for '%s'", options->arguments[given], name);
        else
            cb_log("usage: candybar %s %s", name, chosen->arguments);
        return CB_EXIT_BAD_INPUT;
    }
    cb_log("%s: no such command; see 'candybar --help'", name);
    return CB_EXIT_BAD_INPUT;
}

/* A reader that has seen enough, such as `head`, is no failure. */
static bool finish_stdout(void)
{
    if (fflush(stdout) == 0 || errno == EPIPE)
        return true;
    cb_log("stdout: %s", strerror(errno));
    return false;
}

int main(int argc, char **argv)
{
#ifdef M_ARENA_MAX
    /* One thread runs at a time, so an arena for each would only use up address space. */
    mallopt(M_ARENA_MAX, 1);
#endif
    cb_fill_closed_standard_streams();
    /* A file that reaches `ulimit -f` is then an error for its writer, like a full disk. */
    signal(SIGXFSZ, SIG_IGN);
    if (cb_has_debugger() || cb_has_sanitizer())
        cb_fibers = &cb_thread_fibers;
    cb_options options;
    cb_problem problem;
    int exit_code = CB_EXIT_OK;
    if (!cb_options_parse(&options, argc, argv, &problem)) {
        exit_code = cb_report_bad_input(&problem);
    } else if (options.wants_help) {
        print_help();
    } else if (options.wants_version) {
        puts("candybar " CANDYBAR_VERSION);
    } else {
        const bool is_guest = options.board != CB_NO_LIMIT;
        if (options.is_sanitized && (options.argument_count > 0 || is_guest))
            cb_project_enter_sanitizer(argv);
        exit_code = is_guest ? cb_child_main((int)options.board) : run_command(&options);
    }
    cb_optimizer_stop();
    cb_options_free(&options);
    return finish_stdout() || exit_code != CB_EXIT_OK ? exit_code : CB_EXIT_MIDLET_FAILED;
}
