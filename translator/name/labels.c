/* A label says what a jump to it means, as far as its place among the statements shows that. */
#include "translator/name/names.h"

/* What is known of a label from the jumps to it that come before it. */
typedef struct {
    int deepest; /* the most loops that are around one */
} jumps;

typedef struct {
    cb_map taken, jumps_by_target;
    bool is_flat;
} labeller;

/* Where a list of statements is. */
typedef struct {
    const cb_statement *loop; /* the innermost around it */
    int depth;                /* in loops */
    bool ends_turn;           /* that loop's next turn comes after its last statement */
} surroundings;

static const char *key_of(const cb_statement *statement)
{
    return cb_arena_format("%p", (void *)statement->target);
}

static const char *counter_of(const cb_statement *loop)
{
    return loop->step && loop->step->place == CB_AT_VARIABLE ? loop->step->variable->c_name : NULL;
}

static const char *meaning(const labeller *l, const cb_statement *label, const cb_statement *before,
                           surroundings where)
{
    const jumps *earlier = cb_map_get(&l->jumps_by_target, key_of(label));
    const cb_statement *next = label->next;
    if (l->is_flat)
        return cb_arena_format("at_%d", label->target->offset);
    if (!earlier)
        return "again";
    if (!next && where.ends_turn)
        return cb_arena_format("next_%s", counter_of(where.loop) ? counter_of(where.loop) : "turn");
    if (next ? next->kind == CB_ST_RETURN : where.depth == 0)
        return "done";
    if (next && next->kind == CB_ST_THROW)
        return "fail";
    if (earlier->deepest > where.depth)
        return before && before->kind == CB_ST_LOOP ? "after_loop" : "found";
    if (before && before->kind == CB_ST_SWITCH)
        return "after_switch";
    return !before || before->kind >= CB_ST_GOTO ? "otherwise" : "skip";
}

static void note_jump(labeller *l, const cb_statement *jump, int depth)
{
    const char *key = key_of(jump);
    jumps *known = cb_map_get(&l->jumps_by_target, key);
    if (!known)
        cb_map_put(&l->jumps_by_target, key, known = CB_SCRATCH(jumps, 1));
    known->deepest = depth > known->deepest ? depth : known->deepest;
}

static void name_list(labeller *l, const cb_statement *list, surroundings where)
{
    for (const cb_statement *before = NULL; list; before = list, list = list->next) {
        if (list->kind == CB_ST_GOTO && !l->is_flat)
            note_jump(l, list, where.depth);
        if (list->kind == CB_ST_LABEL)
            list->target->label = cb_take_name(&l->taken, meaning(l, list, before, where));
        surroundings inside = where;
        inside.ends_turn = where.ends_turn && !list->next && list->kind == CB_ST_IF;
        if (list->kind == CB_ST_LOOP)
            inside = (surroundings){list, where.depth + 1, true};
        name_list(l, list->body, inside);
        name_list(l, list->otherwise, inside);
    }
}

void cb_name_labels(cb_body *body)
{
    labeller l = {.is_flat = body->is_flat};
    name_list(&l, body->statements, (surroundings){0});
}
