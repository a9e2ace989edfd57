#include "launcher/port/port.h"

#include "launcher/commands.h"

int cb_command_port(const cb_options *options)
{
    cb_problem problem;
    cb_refuse(&problem, "%s: this build cannot read JARs", options->arguments[1]);
    return cb_report_bad_input(&problem);
}
