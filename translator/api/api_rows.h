/* What the build makes from api.tsv, besides cb_api_classes. */
#ifndef CB_TRANSLATOR_API_ROWS_H
#define CB_TRANSLATOR_API_ROWS_H

#include "translator/api/api_table.h"

/* A class, or with a final slash a package, that is not offered. */
typedef struct {
    const char *name, *reason;
} cb_api_absence;

/* The narrower come first. It ends with zeros. */
extern const cb_api_absence cb_api_absences[];

#endif
