#include "platform/statics.h"

char cb_set_statics_start = 1, cb_zero_statics_start;
