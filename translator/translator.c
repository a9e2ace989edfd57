#include "translator/translator.h"

#include "translator/analyse/analyse.h"
#include "translator/lift/lift.h"
#include "translator/simplify/simplify.h"
#include "translator/source/source.h"
#include "translator/write/write.h"

typedef struct {
    const cb_translation_request *request;
    cb_translation *translation;
} job;

static void for_each_body(void (*step)(cb_body *))
{
    for (int i = 0; i < cb_game.method_count; i++) {
        step(cb_game.methods[i]->body);
        cb_scratch_free();
    }
}

/* Both forms get the same from here, so they give way and overflow at the same moments. */
static void read_game(const cb_translation_request *request)
{
    cb_link(request);
    cb_link_calls();
    for (int i = 0; i < cb_game.method_count; i++) {
        cb_lift(cb_game.methods[i]);
        cb_scratch_free();
    }
    cb_summarize_methods(false);
    for_each_body(cb_mark_waiting_loops);
    cb_mark_recursion();
}

static void make_readable(void)
{
    cb_find_watched_faults();
    cb_drop_class_checks();
    for_each_body(cb_fold_body);
    cb_inline_accessors();
    for_each_body(cb_polish_body);
    cb_summarize_methods(true);
    for_each_body(cb_drop_unused_text);
    for_each_body(cb_drop_null_checks);
    cb_summarize_methods(true);
    for_each_body(cb_fix_order);
}

static void translate(void *context)
{
    const job *j = context;
    read_game(j->request);
    if (j->request->is_plain)
        for_each_body(cb_share_temporaries);
    else
        make_readable();
    for_each_body(cb_mark_self_checks);
    for_each_body(cb_structure);
    cb_name_game();
    cb_read_sources();
    if (!j->request->is_plain)
        cb_spell_constants();
    for_each_body(cb_name_locals);
    cb_write_project(j->translation);
    j->translation->missing = cb_game.missing;
    j->translation->missing_count = cb_game.missing_count;
    j->translation->class_count = cb_game.class_count;
    j->translation->method_count = cb_game.method_count;
    j->translation->resource_count = cb_game.resource_count;
}

bool cb_translate(const cb_translation_request *request, cb_translation *translation,
                  cb_problem *problem)
{
    *translation = (cb_translation){0};
    return cb_attempt(translate, &(job){request, translation}, request->path, problem);
}
