/* A game that was exported for Linux or Windows: one midlet, in the window or headless. */
#include <string.h>
#include <time.h>

#include "api/lcdui/display/picture.h"
#include "base/exit_code.h"
#include "config.h"
#include "desktop/standalone/command_line.h"
#include "desktop/standalone/console.h"
#include "desktop/standalone/tape.h"
#include "formats/bundle.h"
#include "formats/paths.h"
#include "frontends/exported/game.h"
#include "frontends/exported/play.h"
#include "frontends/exported/save_file.h"
#include "frontends/headless/headless.h"
#include "frontends/sdl/window.h"
#include "frontends/signals.h"
#include "frontends/watchdog.h"

static struct {
    cb_options options;
    cb_exported_game game;
    cb_recording input;
    cb_phone_setup setup;
    cb_save_file saves;
    cb_tape tape;
    cb_play play;
    bool has_failed_to_save;
} run;

static void see_picture(int64_t time, const cb_surface *picture)
{
    cb_tape_take_picture(&run.tape, time, picture);
    cb_outputs_picture(time, picture, false);
}

static void see_input(const cb_input *input)
{
    cb_problem problem;
    const cb_input ticks = {input->time, CB_INPUT_TICKS, .ticks = run.setup.tick_limit};
    if (input->kind == CB_INPUT_QUIT && cb_phone_look().has_kept_back_a_step)
        cb_tape_take_input(&run.tape, &ticks);
    cb_tape_take_input(&run.tape, input);
    /* Another copy may have had the focus meanwhile. A recording could not show what it saved. */
    if (input->kind == CB_INPUT_RESUME && !run.tape.file &&
        !cb_save_file_read(&run.saves, &problem))
        cb_outputs_complain(&problem);
}

static void save(void)
{
    cb_problem problem;
    const bool has_failed = !cb_save_file_write(&run.saves, &problem);
    if (has_failed && !run.has_failed_to_save)
        cb_outputs_complain(&problem);
    run.has_failed_to_save = has_failed;
}

static int report(const cb_problem *problem)
{
    cb_log("%s", problem->text);
    return CB_EXIT_BAD_INPUT;
}

static bool open_phone(const cb_frontend *frontend, cb_problem *problem)
{
    const cb_options *options = &run.options;
    if (!cb_phone_open(&run.setup, problem) ||
        !cb_exported_put_stores(run.input.stores.bytes, run.input.stores.size, problem) ||
        !cb_outputs_open(options->outputs, problem))
        return false;
    cb_outputs_attach(frontend, NULL);
    if (!cb_save_file_read(&run.saves, problem))
        cb_outputs_complain(problem);
    if (options->record &&
        !cb_tape_record(&run.tape, options->record, run.game.id, &run.setup, problem))
        return false;
    if (options->time != CB_NO_LIMIT)
        cb_phone_give(&(cb_input){options->time, .kind = CB_INPUT_QUIT});

    const cb_wants wants = cb_outputs_want();
    const bool looks = wants.pictures || options->record || run.input.checks.count > 0;
    cb_phone_send_trace(wants.trace ? cb_outputs_trace : NULL);
    cb_phone_send_sound(wants.sound ? cb_outputs_sound : NULL);
    run.tape.checks = &run.input.checks;
    run.play = (cb_play){run.input.script, .reached = -1, .see_picture = looks ? see_picture : NULL,
                         .see_input = see_input, .see_change_of_stores = save};
    cb_watchdog_follow_phone(NULL);
    cb_signals_guard_stack();
    return true;
}

static int play(const cb_frontend *frontend, void *unused)
{
    (void)unused;
    cb_problem problem;
    if (!open_phone(frontend, &problem))
        return report(&problem);
    for (int64_t now = 0, next; cb_play_until(&run.play, now); now = next) {
        const cb_phone_state state = cb_phone_look();
        cb_outputs_status(run.game.name, &state, false, false);
        next = cb_play_next_time(&run.play, frontend->has_user);
        for (cb_input input = {0}; !frontend->wait(now, next, &input); next = input.time)
            cb_play_add(&run.play, input);
    }
    cb_outputs_finish(cb_phone_look().now, cb_phone_picture());
    const int exit_code = cb_phone_close();
    if (cb_tape_close(&run.tape))
        return run.has_failed_to_save ? CB_EXIT_MIDLET_FAILED : exit_code;
    cb_log("--record %s: not all of it could be written", run.options.record);
    return CB_EXIT_MIDLET_FAILED;
}

/* As `candybar run` decides: the options beat a recording, which beats the game's own choices. */
static bool plan(cb_problem *problem)
{
    const cb_options *options = &run.options;
    cb_phone_setup *setup = &run.setup;
    *setup = run.game.setup;
    setup->is_strict = options->is_strict;
    if (!options->is_headless)
        setup->seed = setup->clock_origin = (int64_t)time(NULL) * 1000;
    run.input.tick_limit = CB_NO_LIMIT;
    if (options->input && !cb_recording_load(&run.input, options->input, false, problem))
        return false;
    cb_recording_apply(&run.input, setup);
    setup->seed = options->has_seed ? options->seed : setup->seed;
    setup->tick_limit = options->ticks == CB_NO_LIMIT ? run.input.tick_limit : options->ticks;
    setup->has_tick_limit = setup->tick_limit != CB_NO_LIMIT;
    setup->properties = (cb_properties){0};
    return (cb_properties_merge(&setup->properties, &run.game.setup.properties) &&
            cb_properties_merge(&setup->properties, &run.input.properties) &&
            cb_properties_merge(&setup->properties, &options->properties)) ||
           cb_refuse(problem, "--property: more than %d properties", CB_MAX_PROPERTIES);
}

static bool find_files(const char *program, cb_problem *problem)
{
    char user_folder[CB_PATH_SIZE];
    const char *folder = run.options.data_folder;
    const bool has_user_folder = cb_user_folder(user_folder, "XDG_DATA_HOME", ".local/share");
    if ((folder || has_user_folder) &&
        !cb_save_file_open(&run.saves, folder ? folder : user_folder, run.game.save_name, problem))
        return false;
    if (!cb_command_line_guard(&run.options, program, run.saves.path, problem))
        return false;
    /* A recording brings its own records, and a test has none unless it asks. */
    if (run.input.has_header || (!folder && run.options.is_headless))
        run.saves = (cb_save_file){0};
    return true;
}

static int start(const char *program)
{
    cb_problem problem;
    if (!plan(&problem) || !find_files(program, &problem))
        return report(&problem);
    const cb_window_options window = {
        .picture_width = run.setup.device.width,
        .picture_height = cb_picture_height(&run.setup.device),
        .scale = run.options.scale,
        .speed = run.options.speed,
        .game = run.game.name,
        .icon = {(uint32_t *)run.game.icon, CB_ICON_SIDE, CB_ICON_SIDE, CB_ICON_SIDE},
    };
    cb_signals_install();
    const int exit_code =
        run.options.is_headless ? play(&cb_headless, NULL) : cb_window_run(window, play, NULL);
    return cb_outputs_close() || exit_code != CB_EXIT_OK ? exit_code : CB_EXIT_MIDLET_FAILED;
}

int main(int argc, char **argv)
{
    cb_problem problem = {"out of memory"};
    const char *program = cb_console_prepare();
    if (!cb_exported_game_load(&run.game, cb_bundle_start, cb_bundle_end))
        return report(&problem);
    if (argc == 2 && (strcmp(argv[1], "--licences") == 0 || strcmp(argv[1], "--licenses") == 0))
        return fputs(run.game.notices, stdout) < 0;
    if (!cb_command_line_parse(&run.options, argc, argv, &problem))
        return report(&problem);
    if (run.options.wants_help)
        cb_command_line_print_help(run.game.name, argv[0]);
    else if (run.options.wants_version)
        printf("%s, exported by candybar " CANDYBAR_VERSION "\n", run.game.name);
    else
        return start(program);
    return CB_EXIT_OK;
}
