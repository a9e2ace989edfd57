/*
 * tcc runs the end of a `try` for every goto to a label, if any of them leaves that `try`. So
 * gotos that come from different ones get a label each, side by side.
 */
#include "translator/structure/steps.h"

typedef struct jump {
    cb_statement *statement;
    const cb_statement *inside;
    struct jump *next;
} jump;

static const char *key_of(const cb_basic_block *target)
{
    return cb_arena_format("%p", (const void *)target);
}

/* Returns the last of the labels. */
static cb_statement *split_label(cb_statement *label, jump *jumps)
{
    for (bool is_first = true; jumps; is_first = false) {
        if (!is_first) {
            cb_statement *twin = cb_new_statement(CB_ST_LABEL, NULL);
            *twin = *label;
            *(twin->target = CB_ARENA_NEW(cb_basic_block, 1)) = *label->target;
            label = label->next = twin;
        }
        const cb_statement *inside = jumps->inside;
        for (jump **each = &jumps; *each; cb_spend(1)) {
            if ((*each)->inside == inside) {
                (*each)->statement->target = label->target;
                *each = (*each)->next;
            } else {
                each = &(*each)->next;
            }
        }
    }
    return label;
}

static void walk(cb_statement *list, const cb_statement *inside, cb_map *jumps_to)
{
    for (; list; list = list->next) {
        if (list->kind == CB_ST_GOTO) {
            jump *fresh = CB_SCRATCH(jump, 1);
            *fresh = (jump){list, inside, cb_map_get(jumps_to, key_of(list->target))};
            cb_map_put(jumps_to, key_of(list->target), fresh);
        } else if (list->kind == CB_ST_LABEL) {
            list = split_label(list, cb_map_get(jumps_to, key_of(list->target)));
        }
        const bool has_end = list->kind == CB_ST_TRY || list->kind == CB_ST_SYNCHRONIZED;
        walk(list->body, has_end ? list : inside, jumps_to);
        walk(list->otherwise, has_end ? list : inside, jumps_to);
    }
}

void cb_split_labels(cb_statement *list)
{
    walk(list, NULL, &(cb_map){0});
}
