#include "desktop/devices/contact_sheet.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "api/lcdui/graphics/decode.h"
#include "base/exit_code.h"
#include "desktop/devices/profiles.h"
#include "desktop/devices/sheet_layout.h"
#include "formats/paths.h"
#include "frontends/signals.h"

enum { MAX_SCREENSHOT_SIZE = 32 << 20, NOT_RUN = -1 };

typedef struct {
    cb_device_run run;
    void *context;
    char screenshot_path[CB_PATH_SIZE];
} job;

/* The child's status as waitpid gives it, or NOT_RUN if it could not be started. */
static int run_in_child(const job *work, const cb_device *device)
{
    fflush(NULL); /* or the child would write what is buffered once more */
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        const int exit_code = work->run(device, work->screenshot_path, work->context);
        fflush(NULL);
        _exit(exit_code);
    }
    /* A signal to quit that reaches only this process is passed on. */
    const struct timespec moment = {.tv_nsec = 1000000};
    bool was_told = false;
    int status = NOT_RUN;
    while (child > 0 && waitpid(child, &status, WNOHANG) == 0) {
        if (!was_told && cb_signals_want_quit())
            was_told = kill(child, SIGTERM) == 0;
        nanosleep(&moment, NULL);
    }
    return status;
}

static cb_surface take_screenshot(const char *path)
{
    cb_surface picture = {0};
    cb_problem ignored; /* the run has said why there is none */
    size_t size;
    uint8_t *bytes = cb_read_file(path, MAX_SCREENSHOT_SIZE, &size, &ignored);
    if (!bytes || !cb_decode(bytes, size, &picture, &ignored))
        picture = (cb_surface){0};
    free(bytes);
    unlink(path);
    return picture;
}

static const char *describe_failure(int status)
{
    if (status == NOT_RUN)
        return "was not run";
    return WIFSIGNALED(status) ? "crashed" : "failed";
}

static int make_sheet(const char *png_path, const job *work, const cb_profile_list *profiles,
                      cb_sheet_panel *panels)
{
    int exit_code = CB_EXIT_OK;
    for (int i = 0; i < profiles->count; i++) {
        cb_sheet_panel *panel = &panels[i];
        panel->device = &profiles->devices[i];
        const int status = cb_signals_want_quit() ? NOT_RUN : run_in_child(work, panel->device);
        panel->picture = take_screenshot(work->screenshot_path);
        /* Bad input is as bad on every device, so it shows on the first. */
        if (i == 0 && status > 0 && WIFEXITED(status) && WEXITSTATUS(status) == CB_EXIT_BAD_INPUT)
            return CB_EXIT_BAD_INPUT;
        if (status != 0) {
            panel->failure = describe_failure(status);
            cb_log("the midlet %s on %s", panel->failure, panel->device->name);
            exit_code = CB_EXIT_MIDLET_FAILED;
        }
    }
    cb_problem problem;
    if (cb_sheet_write(png_path, panels, profiles->count, &problem))
        return exit_code;
    cb_log("%s", problem.text);
    return CB_EXIT_MIDLET_FAILED;
}

/* Screens of a kind end up in one row. */
static int compare_sizes(const void *left, const void *right)
{
    const cb_device *a = left, *b = right;
    if (a->width != b->width)
        return a->width - b->width;
    return a->full_height != b->full_height ? a->full_height - b->full_height
                                            : strcmp(a->name, b->name);
}

int cb_contact_sheet(const char *png_path, cb_device_run run, void *context)
{
    if (!cb_can_write(png_path)) {
        cb_log("%s: %s", png_path, strerror(errno));
        return CB_EXIT_BAD_INPUT;
    }
    job work = {.run = run, .context = context};
    const char *temporary = getenv("TMPDIR");
    char folder[CB_PATH_SIZE];
    if (!cb_path_format(folder, "%s/candybar-XXXXXX",
                        temporary && *temporary ? temporary : "/tmp") ||
        !mkdtemp(folder) || !cb_path_format(work.screenshot_path, "%s/screenshot.png", folder)) {
        cb_log("%s: %s", folder, strerror(errno));
        return CB_EXIT_BAD_INPUT;
    }

    cb_profile_list profiles = cb_profile_list_known();
    cb_sheet_panel *panels = calloc((size_t)profiles.count, sizeof *panels);
    int exit_code = CB_EXIT_MIDLET_FAILED;
    if (panels && profiles.devices) {
        qsort(profiles.devices, (size_t)profiles.count, sizeof *profiles.devices, compare_sizes);
        exit_code = make_sheet(png_path, &work, &profiles, panels);
        for (int i = 0; i < profiles.count; i++)
            free(panels[i].picture.pixels);
    } else {
        cb_log("%s: out of memory", png_path);
    }
    free(panels);
    cb_profile_list_free(&profiles);
    rmdir(folder);
    return exit_code;
}
