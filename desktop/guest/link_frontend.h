/* The midlet's end of the link: a front end whose window, clock and keys are a launcher's. */
#ifndef CB_GUEST_LINK_FRONTEND_H
#define CB_GUEST_LINK_FRONTEND_H

#include "formats/script.h"
#include "frontends/frontend.h"

/*
 * Ties this process's life to the launcher's, and adds the input of the first instant to `script`.
 */
bool cb_link_connect(cb_script *script, cb_problem *problem);

/* While ready, silence is taken for a hang. Say so before any midlet code runs; not for a build. */
void cb_link_report_ready(bool is_ready);

const cb_frontend *cb_link_frontend(void);

/* A process that ends without this has crashed. */
void cb_link_report_end(int exit_code);

#endif
