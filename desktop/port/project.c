#include "desktop/port/project.h"

#include "desktop/port/names.h"
#include "desktop/port/survey.h"
#include "desktop/port/wiring.h"
#include "desktop/port/writers.h"
#include "formats/paths.h"

static const struct {
    const char *name;
    void (*write)(cb_port_text *out, const cb_game *game);
} fixed_files[] = {
    {"midlet.c", cb_write_midlet},   {"placeholder.c", cb_write_placeholder},
    {"classes.h", cb_write_classes}, {"types.h", cb_write_types},
    {"PORTING.md", cb_write_guide},
};

static void add_text(cb_port_project *project, const char *name, const cb_port_text *text)
{
    const cb_file file = {name, (const uint8_t *)text->bytes, text->length};
    if (text->length == 0)
        return;
    CB_APPEND(project->files, project->file_count, file);
    if (cb_has_suffix(name, ".c"))
        CB_APPEND(project->sources, project->source_count, name);
}

bool cb_port_project_make(cb_port_project *project, const cb_suite *suite, const char *name,
                          cb_problem *problem)
{
    *project = (cb_port_project){0};
    cb_game *game = &project->game;
    if (!cb_game_load(game, suite, name, problem))
        return false;
    cb_survey(game);
    cb_name_game(game);
    cb_name_callbacks(game);
    cb_choose_first_canvas(game);

    for (int i = 0; i < game->class_count; i++) {
        cb_port_text source = {0}, header = {0};
        cb_write_class(&source, &header, game, game->classes[i]);
        add_text(project, cb_arena_format("%s.c", game->classes[i]->name), &source);
        add_text(project, cb_arena_format("%s.h", game->classes[i]->name), &header);
    }
    for (int i = 0; i < CB_COUNT(fixed_files); i++) {
        cb_port_text text = {0};
        fixed_files[i].write(&text, game);
        add_text(project, fixed_files[i].name, &text);
    }
    for (int i = 0; i < game->resource_count; i++) {
        cb_file file = *game->resources[i];
        file.name = cb_arena_format("res/%s", file.name);
        CB_APPEND(project->files, project->file_count, file);
    }
    return true;
}
