/* The live objects, counted by class. Under Java's rules garbage counts, until it is collected. */
#ifndef CB_INSPECTOR_CENSUS_H
#define CB_INSPECTOR_CENSUS_H

#include <stddef.h>

enum { CB_MOST_TALLIES = 96 };

typedef struct {
    const char *name;
    int count;
    size_t bytes;
} cb_tally;

typedef struct {
    cb_tally classes[CB_MOST_TALLIES]; /* the most bytes first */
    int class_count;
    cb_tally total;
} cb_census;

/* Fills `census`, leaving out the images that are the phone's screen, and their Graphics. */
void cb_census_take(cb_census *census);

/* Writes a class's name as source code has it: "String[]" for "[Ljava.lang.String;". */
void cb_census_spell(char *out, size_t size, const char *name);

#endif
