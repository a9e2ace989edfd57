#include "frontends/sdl/capture.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "formats/gif_writer.h"
#include "formats/png_writer.h"
#include "frontends/real_time.h"

enum { STEM_SIZE = 40, NAME_SIZE = STEM_SIZE + 24 };

static cb_gif_writer *gif;
static char gif_name[NAME_SIZE];

/* A title is the midlet's own text, so only its plain letters and digits reach a file name. */
static void make_stem(char stem[STEM_SIZE], const char *title)
{
    int length = 0;
    for (; *title && length < STEM_SIZE - 1; title++) {
        const int letter = *title >= 'A' && *title <= 'Z' ? *title - 'A' + 'a' : *title;
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            stem[length++] = (char)letter;
    }
    stem[length] = '\0';
}

/* Creates an empty file under the first name that is free. */
static bool claim_name(char name[NAME_SIZE], const cb_surface *picture, const char *title,
                       const char *suffix, cb_problem *report)
{
    if (!picture->pixels)
        return cb_refuse(report, "There is no picture yet");
    char stem[STEM_SIZE];
    make_stem(stem, title);
    for (int number = 1;; number++) {
        snprintf(name, NAME_SIZE, "%s-%d.%s", *stem ? stem : "candybar", number, suffix);
        const int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0)
            return close(file) == 0 || cb_refuse(report, "%s: %s", name, strerror(errno));
        if (errno != EEXIST)
            return cb_refuse(report, "%s: %s", name, strerror(errno));
    }
}

void cb_capture_screenshot(const cb_surface *picture, const char *title, cb_problem *report)
{
    char name[NAME_SIZE];
    if (!claim_name(name, picture, title, "png", report))
        return;
    if (cb_png_write(name, picture, report))
        snprintf(report->text, sizeof report->text, "Saved %s", name);
    else
        unlink(name);
}

bool cb_capture_start_gif(const cb_surface *picture, const char *title, cb_problem *report)
{
    if (!claim_name(gif_name, picture, title, "gif", report))
        return false;
    if (!(gif = cb_gif_writer_open(gif_name, report))) {
        unlink(gif_name);
        return false;
    }
    cb_capture_picture(picture);
    snprintf(report->text, sizeof report->text, "Recording %s", gif_name);
    return true;
}

void cb_capture_picture(const cb_surface *picture)
{
    if (gif)
        cb_gif_writer_add(gif, picture, (int64_t)cb_real_time());
}

void cb_capture_stop_gif(cb_problem *report)
{
    if (cb_gif_writer_close(gif, (int64_t)cb_real_time(), report))
        snprintf(report->text, sizeof report->text, "Saved %s", gif_name);
    gif = NULL;
}
