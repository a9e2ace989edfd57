#include "desktop/replay/watch.h"

#include "desktop/replay/build.h"
#include "frontends/real_time.h"

void cb_watch_begin(cb_watch *watch, const char *path)
{
    cb_path_format(watch->path, "%s", path);
    watch->fingerprint = cb_build_fingerprint(path);
}

bool cb_watch_has_changes(cb_watch *watch)
{
    if (!watch->path[0] || cb_real_time() < watch->next_look)
        return false;
    watch->next_look = cb_real_time() + CB_WATCH_PERIOD_MS;
    const uint64_t before = watch->fingerprint;
    watch->fingerprint = cb_build_fingerprint(watch->path);
    return watch->fingerprint != before;
}
