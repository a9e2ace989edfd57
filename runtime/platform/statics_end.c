#include "platform/statics.h"

char cb_set_statics_end = 1, cb_zero_statics_end;
