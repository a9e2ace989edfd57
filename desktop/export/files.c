#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "desktop/export/job.h"

enum { LARGEST_FILE = 1 << 30 };

uint8_t *cb_export_read(cb_export_job *job, const char *folder, const char *name, size_t *size)
{
    char path[CB_PATH_SIZE];
    if (cb_path_format(path, "%s/%s", folder, name))
        return cb_read_file(path, LARGEST_FILE, size, job->problem);
    cb_refuse(job->problem, "%.200s...: the path is too long", folder);
    return NULL;
}

FILE *cb_export_create(cb_export_job *job, const char *name)
{
    char path[CB_PATH_SIZE];
    FILE *file = cb_path_format(path, "%s/%s", job->work, name) ? fopen(path, "we") : NULL;
    if (!file)
        cb_refuse(job->problem, "%.800s: %s", path, strerror(errno));
    return file;
}

bool cb_export_close(cb_export_job *job, FILE *file)
{
    return !(ferror(file) | fclose(file)) ||
           cb_refuse(job->problem, "%.800s: %s; set TMPDIR", job->work, strerror(errno));
}

typedef struct {
    const char *name, *path;
    char destination[CB_PATH_SIZE], draft[CB_PATH_SIZE];
    bool has_draft;
} product;

static bool write_draft(const cb_export_job *job, product *made, mode_t mode)
{
    char source[CB_PATH_SIZE];
    if (!cb_path_format(source, "%s/%s", job->work, made->name) ||
        !cb_path_destination(made->destination, made->path) ||
        !cb_draft_path(made->draft, made->destination))
        return false;
    const int from = open(source, O_RDONLY | O_CLOEXEC);
    if (from < 0)
        return false;
    const int to = open(made->draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    made->has_draft = to >= 0;
    const bool is_written = to >= 0 && cb_copy_contents(from, to) && fsync(to) == 0;
    const int error = errno;
    close(from);
    if (to >= 0)
        close(to);
    errno = error;
    return is_written;
}

bool cb_export_publish(cb_export_job *job, const char *path, const char *info_path)
{
    product products[] = {{"result", .path = path}, {"info", .path = info_path}};
    const int count = info_path ? 2 : 1;
    const mode_t mode = cb_export_is_program(job) ? 0777 : 0666;
    bool is_fine = true;
    for (int i = 0; i < count && is_fine; i++)
        is_fine = write_draft(job, &products[i], mode) ||
                  cb_refuse(job->problem, "%s: %s", products[i].path, strerror(errno));
    for (int i = 0; i < count; i++) {
        if (is_fine && rename(products[i].draft, products[i].destination) != 0)
            is_fine = cb_refuse(job->problem, "%s: %s", products[i].path, strerror(errno));
        if (!is_fine && products[i].has_draft)
            unlink(products[i].draft);
    }
    return is_fine;
}
