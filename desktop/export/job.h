/*
 * One export, and its steps. Each step works in a temporary folder, and returns false with
 * `problem` filled in. Only the last touches the user's files.
 */
#ifndef CB_EXPORT_JOB_H
#define CB_EXPORT_JOB_H

#include "desktop/cli/options.h"
#include "desktop/guest/plugin.h"
#include "desktop/project/crew.h"
#include "desktop/project/sources.h"
#include "formats/bundle.h"

typedef enum { CB_FOR_LINUX, CB_FOR_WEB, CB_FOR_WINDOWS, CB_FOR_LIBRETRO } cb_target;

/* Kinds of character that the built-in fonts lack, as bits. */
enum { CB_TEXT_LETTERS = 1, CB_TEXT_HAN = 2, CB_TEXT_HANGUL = 4, CB_TEXT_ALL = 7 };

/* Bytes that grow in memory. Write to `file`, and flush it before reading the rest. */
typedef struct {
    FILE *file;
    char *bytes;
    size_t size;
} cb_pile;

typedef struct {
    const cb_options *options;
    cb_problem *problem;
    cb_target target;
    const char *target_name;
    char kit[CB_PATH_SIZE], work[CB_PATH_SIZE]; /* the kit's folder, and the temporary one */
    cb_crew crew;

    cb_plugin plugin;
    cb_project project; /* the game's C sources */
    cb_device device;
    char save_name[64];

    /* What the survey of its code and resources has found. */
    bool needs_pictures; /* JPEG or GIF */
    int text_kinds;      /* CB_TEXT_ bits */
    cb_pile sounds, glyphs, notices;
    int rendered_count;
    bool has_icon;
    uint32_t icon[CB_ICON_SIDE * CB_ICON_SIDE];
} cb_export_job;

/* A program has a window of its own, and can be run. A page and a core are opened by another. */
static inline bool cb_export_is_program(const cb_export_job *job)
{
    return job->target == CB_FOR_LINUX || job->target == CB_FOR_WINDOWS;
}

/* kit.c: finds the target's kit. Refuses one that is missing or was built from other sources. */
bool cb_export_find_kit(cb_export_job *job);

/* kit.c: compile the sources into one game.o, and link that and the bundle. */
bool cb_export_compile(cb_export_job *job);
bool cb_export_link(cb_export_job *job);

/* contents.c: surveys the game, and writes the file `bundle`. It opens the phone meanwhile. */
bool cb_export_bundle(cb_export_job *job);

/*
 * survey.c: notes the pictures and text that a resource, a file of C or its object may bring. The
 * bytes have a zero after them, and the text is written to.
 */
void cb_export_survey_resource(cb_export_job *job, const uint8_t *bytes, size_t size);
void cb_export_survey_source(cb_export_job *job, char *text);
void cb_export_survey_object(cb_export_job *job, const uint8_t *bytes, size_t size);

/* survey.c: the kind of a character, or 0 if the built-in fonts have it. */
int cb_export_text_kind(uint32_t character);

/* sounds.c: renders every sound in those bytes that an export could not play by itself. */
void cb_export_render_sounds(cb_export_job *job, const uint8_t *bytes, size_t size);

/* glyphs.c: bakes the kinds of text that were found, from the open phone's fonts. */
void cb_export_bake_glyphs(cb_export_job *job);

/* notices.c: gathers the licences of all that goes in. */
bool cb_export_gather_notices(cb_export_job *job);

/* icon.c: fits a picture file into the icon, and writes that as a Windows icon of those sides. */
void cb_export_take_icon(cb_export_job *job, const uint8_t *bytes, size_t size);
void cb_export_write_icon(const cb_export_job *job, FILE *out, const int *sides, int count);

/* wrapping.c and page.c: write resources.rc before the link, and `info` or `result` after it. */
bool cb_export_describe_program(cb_export_job *job);
bool cb_export_describe_core(cb_export_job *job);
bool cb_export_write_page(cb_export_job *job);

/* files.c: the rest are for the steps. A NULL result comes with a problem. */

/* Reads a file of `folder` as cb_read_file does. */
uint8_t *cb_export_read(cb_export_job *job, const char *folder, const char *name, size_t *size);

/* Creates a file in the temporary folder. Closing it is false if any write to it failed. */
FILE *cb_export_create(cb_export_job *job, const char *name);
bool cb_export_close(cb_export_job *job, FILE *file);

/*
 * Copies `result` to `path`, and `info` to `info_path` unless that is NULL. No file is replaced
 * until both have been written whole.
 */
bool cb_export_publish(cb_export_job *job, const char *path, const char *info_path);

#endif
