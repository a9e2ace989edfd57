#include "core/reset.h"

#define CALL(function) function();

void cb_reset_runtime(void)
{
    CB_EACH_RESET(CALL)
}
