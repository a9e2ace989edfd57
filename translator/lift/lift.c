#include "translator/lift/lift.h"

void cb_lift(cb_method *method)
{
    cb_body *body = method->body = CB_ARENA_NEW(cb_body, 1);
    body->method = method;
    cb_lifting lifting = {.body = body};
    cb_allow_for_code((size_t)method->source->code_size);
    cb_decode_method(&lifting.code, method);
    cb_inline_subroutines(&lifting.code);
    cb_cut_blocks(&lifting);
    cb_initialize_on_entry(body);
    cb_verify(&lifting);
    cb_find_variables(&lifting);
    cb_make_statements(&lifting);
    cb_trace_flow(body);
}
