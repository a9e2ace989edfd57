#include "desktop/project/optimizer.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "desktop/project/make.h"

enum { LOWEST_PRIORITY = 19 };

static struct {
    pthread_t thread;
    bool has_thread;
    atomic_bool is_cancelled;
    char path[CB_PATH_SIZE];
    bool is_in_cache;
} optimizer;

static void *optimize(void *unused)
{
    /* On Linux a priority is a thread's own, and the programs that it starts inherit it. */
    setpriority(PRIO_PROCESS, (id_t)gettid(), LOWEST_PRIORITY);
    const cb_make_order order = {.path = optimizer.path,
                                 .name = optimizer.path,
                                 .is_in_cache = optimizer.is_in_cache,
                                 .aim = CB_AIM_SPEED,
                                 .mode = CB_MAKE_MEANWHILE,
                                 .is_cancelled = &optimizer.is_cancelled};
    cb_problem ignored;
    free(cb_make(&order, &ignored));
    return unused;
}

void cb_optimizer_start(const cb_plugin *plugin)
{
    const char *path = plugin->unoptimized_project;
    /* A game that starts again must not throw away the class that is half done. */
    if (!path || (plugin->translation && optimizer.has_thread && !strcmp(path, optimizer.path)))
        return;
    cb_optimizer_stop();
    optimizer.is_cancelled = false;
    optimizer.is_in_cache = plugin->translation != NULL;
    optimizer.has_thread = cb_path_format(optimizer.path, "%s", path) &&
                           pthread_create(&optimizer.thread, NULL, optimize, NULL) == 0;
}

void cb_optimizer_stop(void)
{
    optimizer.is_cancelled = true;
    if (optimizer.has_thread)
        pthread_join(optimizer.thread, NULL);
    optimizer.has_thread = false;
}
