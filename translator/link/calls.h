/* How each call finds its method. The whole game is known, so most need no table. */
#ifndef CB_TRANSLATOR_CALLS_H
#define CB_TRANSLATOR_CALLS_H

#include "translator/link/types.h"

typedef enum {
    CB_CALL_DIRECT,  /* one function of the game's */
    CB_CALL_LIBRARY, /* the API's pattern */
    CB_CALL_SUPER,   /* the API's own version of a method that the game may override */
    CB_CALL_TABLE,   /* through the table of methods of a class or an interface */
    CB_CALL_TESTS,   /* a method of the API that the game overrides: by testing for each class */
} cb_call_kind;

struct cb_call {
    cb_call_kind kind;
    cb_method *method;
    cb_type *receiver;   /* the type that the object is passed as; NULL for a static method */
    cb_method **targets; /* the game's methods that it may reach */
    int target_count;
    bool may_reach_library;
    bool has_lengths; /* the library makes it, and passes each array's length too */
    bool is_written;  /* some file uses its function */
    cb_effects *effects;
    const char *c_name;      /* of the function that chooses, for the last two kinds */
    const char *c_slot_name; /* in the table */
};

/* A call of exactly that method. */
cb_call *cb_exact_call(cb_method *method);

/* A call of that method, or of what overrides it, on an object of that type. */
cb_call *cb_virtual_call(cb_type *receiver, cb_method *method);

/* The same, made by the library. NULL if it would reach none of the game's code. */
cb_call *cb_callback(cb_type *receiver, cb_method *method);

/* The method that a virtual call runs on an object of that class, or NULL if it is abstract. */
cb_method *cb_select_method(cb_type *type, cb_method *method);

/* 0 for equals, 1 for hashCode, 2 for toString, which the runtime calls by itself; or -1. */
int cb_object_method_index(const cb_method *method);

/* The game's class at the top of that class's family, which has the family's table. */
cb_type *cb_family_of(cb_type *type);

/* The library's methods by which it calls a subclass of `type`, or a listener of that type. */
cb_method **cb_list_callbacks(cb_type *type, int *count);

/* True if a class of the library implements that interface. */
bool cb_library_implements(const cb_type *type);

/* Marks what the library calls, and fills in what a table needs and only the library has. */
void cb_link_calls(void);

#endif
