/* A libretro core with one game inside. Each retro_run is a sixtieth of a second of game time. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "api/lcdui/display/picture.h"
#include "api/rms/snapshot.h"
#include "core/clock.h"
#include "core/properties.h"
#include "formats/bundle.h"
#include "formats/surface_copy.h"
#include "frontends/exported/save_file.h"
#include "frontends/libretro/joypad.h"
#include "frontends/libretro/state.h"

enum { MESSAGE_FRAMES = 6 * CB_CORE_FPS, SILENT_FRAMES = 512 };

static struct {
    retro_environment_t environment;
    retro_video_refresh_t show;
    retro_audio_sample_batch_t play_sound;
    retro_input_poll_t poll;
    retro_input_state_t read_input;
    struct retro_rumble_interface rumble;
} front;

static struct {
    cb_machine machine;
    cb_joypad joypad;
    cb_save_file saves;
    cb_surface picture;
    int vibration;
    FILE *trace; /* for a test */
} core;

/* Returns false. */
static bool complain(const char *text)
{
    cb_log("%s", text);
    front.environment(RETRO_ENVIRONMENT_SET_MESSAGE, &(struct retro_message){text, MESSAGE_FRAMES});
    return false;
}

static void keep_picture(int64_t time, const cb_surface *picture)
{
    (void)time;
    cb_surface_copy(&core.picture, picture);
}

static void play_sound(const int16_t *frames, int count)
{
    static const int16_t silence[2 * SILENT_FRAMES];
    if (frames)
        front.play_sound(frames, (size_t)count);
    for (; !frames && count > 0; count -= SILENT_FRAMES)
        front.play_sound(silence, (size_t)cb_min(count, SILENT_FRAMES));
}

static void save(void)
{
    cb_problem problem;
    if (!cb_save_file_write(&core.saves, &problem))
        complain(problem.text);
}

static void write_trace(int64_t time, const char *event)
{
    fprintf(core.trace, "%" PRId64 " %s\n", time, event);
}

static void go_live(void)
{
    cb_play *play = &core.machine.play;
    play->see_picture = keep_picture;
    play->see_change_of_stores = save;
    cb_phone_send_sound(play_sound);
    if (core.trace)
        cb_play_trace(play, write_trace);
}

static bool read_script(cb_script *script, const char *path, cb_problem *problem)
{
    cb_text_file file;
    if (!cb_text_file_open(&file, path, CB_SCRIPT_LIMIT, problem))
        return false;
    const bool is_read =
        cb_script_parse(script, &file, cb_text_file_read_entry(&file), false, problem);
    cb_text_file_close(&file);
    if (!is_read)
        cb_script_free(script);
    return is_read;
}

/* A test gives a script, and then the run begins as a headless one does. */
static bool begin(void)
{
    cb_machine *machine = &core.machine;
    const char *input = getenv("CANDYBAR_INPUT"), *seed = getenv("CANDYBAR_SEED");
    const int64_t now = (int64_t)time(NULL) * 1000;
    cb_beginning beginning = {input ? 0 : now, .clock_origin = input ? CB_FIXED_ORIGIN : now};
    cb_script script = {0};
    cb_problem problem;
    if (seed && !cb_parse_integer(seed, INT64_MIN, INT64_MAX, &beginning.seed))
        return complain("CANDYBAR_SEED: expected a whole number");
    if ((input && !read_script(&script, input, &problem)) ||
        !cb_machine_begin(machine, beginning, script, &problem))
        return complain(problem.text);
    core.saves.known = 0;
    if (!cb_save_file_read(&core.saves, &problem) ||
        !cb_rms_read_snapshot(NULL, &machine->beginning.stores, &machine->beginning.stores_size,
                              &problem))
        complain(problem.text);
    core.joypad = (cb_joypad){0};
    go_live();
    return true;
}

static bool open_files(cb_problem *problem)
{
    const char *folder = NULL, *trace = getenv("CANDYBAR_TRACE");
    if (trace && !(core.trace = fopen(trace, "we")))
        return cb_refuse(problem, "CANDYBAR_TRACE %.800s: %s", trace, strerror(errno));
    if (getenv("CANDYBAR_INPUT"))
        return true;
    if (front.environment(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, &folder) && folder && *folder)
        return cb_save_file_open(&core.saves, folder, core.machine.game.save_name, problem);
    complain("The front end has no folder for saves, so nothing is saved");
    return true;
}

/* Many games save only in destroyApp. */
static void quit(void)
{
    if (!core.machine.is_open)
        return;
    cb_phone_send_sound(NULL);
    cb_play_quit(&core.machine.play);
}

void retro_unload_game(void)
{
    quit();
    cb_machine_unload(&core.machine);
    free(core.picture.pixels);
    if (core.trace)
        fclose(core.trace);
    memset(&core, 0, sizeof core);
}

bool retro_load_game(const struct retro_game_info *none)
{
    (void)none;
    cb_problem problem = {"The core needs memory, and pixels of 32 bits"};
    cb_joypad_describe(front.environment);
    front.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &front.rumble);
    if (front.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT,
                          &(enum retro_pixel_format){RETRO_PIXEL_FORMAT_XRGB8888}) &&
        cb_machine_load(&core.machine)) {
        const cb_device *device = &core.machine.game.setup.device;
        const int width = device->width, height = cb_picture_height(device);
        core.picture =
            (cb_surface){calloc((size_t)width * height, sizeof(uint32_t)), width, height, width};
    }
    if (((core.picture.pixels && open_files(&problem)) || complain(problem.text)) && begin())
        return true;
    retro_unload_game();
    return false;
}

void retro_reset(void)
{
    quit();
    begin();
}

void retro_run(void)
{
    cb_machine *machine = &core.machine;
    cb_play *play = &machine->play;
    front.poll();
    if (!play->has_ended) {
        cb_joypad_read(&core.joypad, front.read_input, &core.picture, play);
        cb_play_until(play, cb_machine_time(++machine->frames));
    }
    const int vibration = play->has_ended ? 0 : cb_phone_look().effects.vibration;
    if (vibration != core.vibration && front.rumble.set_rumble_state)
        front.rumble.set_rumble_state(0, RETRO_RUMBLE_STRONG,
                                      (uint16_t)(vibration * UINT16_MAX / 100));
    core.vibration = vibration;
    front.show(core.picture.pixels, (unsigned)core.picture.width, (unsigned)core.picture.height,
               (size_t)core.picture.stride * sizeof(uint32_t));
    if (play->has_ended)
        front.environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
}

size_t retro_serialize_size(void)
{
    return CB_STATE_BYTES;
}

bool retro_serialize(void *bytes, size_t size)
{
    cb_problem problem;
    return cb_state_write(&core.machine, bytes, size, &problem) || complain(problem.text);
}

/* The file of saves stays as it is until the game next saves. */
bool retro_unserialize(const void *bytes, size_t size)
{
    cb_machine *machine = &core.machine;
    cb_beginning beginning;
    cb_script script;
    cb_problem problem;
    int64_t frames;
    if (!cb_state_read(machine, bytes, size, &beginning, &script, &frames, &problem) ||
        !cb_machine_begin(machine, beginning, script, &problem))
        return complain(problem.text);
    machine->play.see_picture = keep_picture;
    machine->frames = frames;
    cb_play_until(&machine->play, cb_machine_time(frames));
    core.joypad = cb_joypad_after(&machine->play.script);
    go_live();
    return true;
}

/* This may be asked before anything is loaded. */
void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){"", "", .valid_extensions = ""};
    cb_part part;
    for (const uint8_t *next = cb_bundle_start; cb_bundle_read(&next, cb_bundle_end, &part);) {
        if (part.kind == CB_PART_SAVE_NAME)
            info->library_name = part.bytes; /* a front end makes paths of it */
        if (part.kind == CB_PART_PROPERTY && strcmp(part.name, "MIDlet-Version") == 0)
            info->library_version = part.bytes;
    }
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    const unsigned width = (unsigned)core.picture.width, height = (unsigned)core.picture.height;
    *info = (struct retro_system_av_info){
        {width, height, width, height, (float)width / (float)height}, {CB_CORE_FPS, CB_MIX_RATE}};
}

void retro_set_environment(retro_environment_t environment)
{
    front.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
}

void retro_set_video_refresh(retro_video_refresh_t function)
{
    front.show = function;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t function)
{
    front.play_sound = function;
}

void retro_set_input_poll(retro_input_poll_t function)
{
    front.poll = function;
}

void retro_set_input_state(retro_input_state_t function)
{
    front.read_input = function;
}
