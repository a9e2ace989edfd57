/* The literal form has a temporary for each result. Those that are never needed together share. */
#include "translator/simplify/simplify.h"

/* What a temporary has been given in place of a variable of its own, and what is free again. */
typedef struct {
    cb_body *body;
    const cb_basic_block *block;
    cb_variable **shared, **free;
    int free_count;
} sharer;

static void share(cb_expression **place, void *context)
{
    sharer *s = context;
    cb_expression *e = *place;
    if (e->place != CB_AT_VARIABLE || !e->variable->is_temporary)
        return;
    cb_variable *temporary = e->variable, **shared = &s->shared[temporary->index];
    for (int i = s->free_count - 1; i >= 0 && !*shared; i--) {
        if (s->free[i]->type == temporary->type) {
            *shared = s->free[i];
            s->free[i] = s->free[--s->free_count];
        }
    }
    if (!*shared)
        *shared = cb_new_variable(s->body, temporary->type, false);
    e->variable = *shared;
    temporary->reads -= e->form == CB_EX_READ;
    /* One that is read in a later block may be needed again when a loop comes round. */
    if (temporary->reads == 0 && temporary->block == s->block)
        s->free[s->free_count++] = *shared;
}

void cb_share_temporaries(cb_body *body)
{
    cb_recount_variables(body);
    sharer s = {body, .shared = CB_SCRATCH(cb_variable *, body->variable_count),
                .free = CB_SCRATCH(cb_variable *, body->variable_count)};
    for (int i = 0; i < body->block_count; i++) {
        s.block = body->blocks[i];
        for (int j = 0; j < cb_root_count(s.block); j++)
            cb_visit_expression(cb_root(body->blocks[i], j), share, &s);
    }
}
