#include "desktop/port/safety_net.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "desktop/project/compiler.h"
#include "desktop/project/templates.h"
#include "translator/base/arena.h"

enum { FIRST_KEY_MS = 2500, KEY_PERIOD_MS = 700, MENUS_MS = 16000, END_MS = 30000, HOLD_MS = 400 };
enum { PATIENCE_SECONDS = 120 };

/* Keys that get through most games' menus, and then some that play. */
static const char *blind_keys(void)
{
    static const char *const menu_keys[] = {"FIRE", "5", "SOFT1"};
    static const char *const game_keys[] = {"RIGHT", "FIRE", "UP", "LEFT", "5", "DOWN", "6", "4"};
    cb_output script = {0};
    for (int i = 0, time = FIRST_KEY_MS; time + HOLD_MS < END_MS; i++, time += KEY_PERIOD_MS) {
        const char *key = game_keys[i % CB_COUNT(game_keys)];
        if (time < MENUS_MS)
            cb_print(&script, "%d tap %s\n", time, menu_keys[i % CB_COUNT(menu_keys)]);
        else
            cb_print(&script, "%d press %s\n%d release %s\n", time, key, time + HOLD_MS, key);
    }
    cb_print(&script, "%d quit\n", END_MS);
    return script.bytes;
}

bool cb_safety_net_write(cb_staging *staging, cb_problem *problem)
{
    const char *keys = blind_keys();
    return cb_template_write(staging, "port/check.sh", "tests/check.sh",
                             (const cb_template_field[]){{0}}, problem) &&
           cb_staging_write(staging, "tests/start.script", keys, strlen(keys), problem);
}

/* The last thing that a run says is why it failed. */
static const char *last_complaint(char *text)
{
    const char *found = "the run failed";
    for (char *rest, *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        if (cb_starts_with(line, "candybar: "))
            found = line + strlen("candybar: ");
    return found;
}

static bool run(const cb_names *command, cb_problem *problem)
{
    char *text;
    const cb_program_outcome outcome = cb_run_program(command, NULL, PATIENCE_SECONDS, &text);
    if (outcome == CB_PROGRAM_NOT_STARTED)
        cb_refuse(problem, "cannot run sh");
    else if (outcome == CB_PROGRAM_TOO_SLOW)
        cb_refuse(problem, "the run took more than %d s", PATIENCE_SECONDS);
    else if (outcome == CB_PROGRAM_FAILED)
        cb_refuse(problem, "%s", text ? last_complaint(text) : "out of memory");
    free(text);
    return outcome == CB_PROGRAM_SUCCEEDED;
}

bool cb_safety_net_record(const char *project, cb_problem *problem)
{
    /* Every compiler gives the same run, so the quickest will do. */
    if (cb_has_program("tcc"))
        unsetenv("CC");
    char program[CB_PATH_SIZE];
    cb_names command = {0};
    cb_names_add(&command, "/bin/sh");
    cb_names_take(&command, cb_format("%s/tests/check.sh", project));
    cb_names_add(&command, "--accept");
    cb_names_add(&command, cb_path_absolute(program, "/proc/self/exe") ? program : "candybar");
    const bool is_recorded = run(&command, problem);
    cb_names_free(&command);
    if (!is_recorded)
        cb_remove_tree(cb_arena_format("%s/tests", project));
    return is_recorded;
}
