/* The table from Java to C. Its data is made from api.tsv when the program is built. */
#ifndef CB_PORT_API_TABLE_H
#define CB_PORT_API_TABLE_H

#include <stdbool.h>

/* Classes are named as in class files. `c` is "" for what is not offered, and `note` says why. */
typedef struct {
    const char *key; /* "name(descriptor of the parameters)", or a field's name */
    const char *c, *note;
} cb_api_member;

typedef struct {
    const char *name;      /* ends with a slash if it stands for a package and those below it */
    const char *supers[3]; /* ends with NULL */
    const char *c, *note;  /* `c` is the C type */
    const cb_api_member *members;
    int member_count;
} cb_api_class;

extern const cb_api_class cb_api_classes[];
extern const int cb_api_class_count;

/* The class with exactly that name, or NULL. */
const cb_api_class *cb_api_find_class(const char *name);

/* The member, declared or inherited, and in `*owner` the class that declares it; or NULL. */
const cb_api_member *cb_api_find_member(const char *class_name, const char *key,
                                        const cb_api_class **owner);

/* True if the class is `ancestor`, or extends or implements it. */
bool cb_api_is_a(const char *class_name, const char *ancestor);

/* Why a member of that class that has no row is not offered. */
const char *cb_api_reason(const char *class_name);

#endif
