#include "desktop/replay/position.h"

#include <errno.h>

#include "desktop/saves/saves.h"
#include "formats/paths.h"

static bool find_position(char path[CB_PATH_SIZE], const cb_take *take, bool is_for_writing,
                          cb_problem *problem)
{
    const char *folder = take->reel->setup.data_folder;
    if (!folder)
        return cb_refuse(problem, "there is no folder for a position; name one with --data");
    return cb_saves_find_position(path, folder, take->plugin, is_for_writing) ||
           cb_refuse(problem, "%s: %s", folder, strerror(errno));
}

void cb_position_save(const cb_take *take)
{
    char path[CB_PATH_SIZE], ending[64];
    cb_problem problem;
    snprintf(ending, sizeof ending, "%lld quit\n", (long long)take->reached);
    if (!take->recorder || take->reel->recording.stores.size > CB_RECORDED_STORES_LIMIT)
        cb_outputs_message("The midlet's records are too large for a position");
    else if (find_position(path, take, true, &problem) &&
             cb_save_text(take->recorder->text, ending, path, &problem))
        cb_outputs_message("Position saved");
    else
        cb_outputs_complain(&problem);
}

bool cb_position_load(cb_recording *position, const cb_take *take)
{
    char path[CB_PATH_SIZE];
    cb_problem problem;
    if (!find_position(path, take, false, &problem))
        return cb_outputs_complain(&problem);
    if (!cb_is_file(path)) {
        cb_outputs_message("No position has been saved");
        return false;
    }
    return (cb_recording_load(position, path, false, &problem) &&
            (position->has_header || cb_refuse(&problem, "%s:1: not a recording", path))) ||
           cb_outputs_complain(&problem);
}
