#include "desktop/project/progress.h"

#include <stdio.h>

#include "frontends/outputs.h"

static cb_progress_listener *present_listener;

void cb_progress_listen(cb_progress_listener *listener)
{
    present_listener = listener;
}

void cb_progress_report(const char *stage, int done, int total)
{
    char text[64];
    snprintf(text, sizeof text, "%s: %d of %d", stage, done + 1, total);
    if (present_listener)
        present_listener(stage, done, total);
    else
        cb_outputs_message(total ? text : stage);
}
