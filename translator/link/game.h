/* The game that is being translated: its classes and members, joined to each other and the API. */
#ifndef CB_TRANSLATOR_GAME_H
#define CB_TRANSLATOR_GAME_H

#include "translator/api/api_table.h"
#include "translator/base/refusal.h"
#include "translator/read/class_file.h"
#include "translator/translator.h"

enum { CB_MAX_CLASSES = 4000, CB_MAX_BYTECODE_KIB = 2048, CB_MAX_ANCESTORS = 100 };

typedef struct cb_type cb_type;
typedef struct cb_field cb_field;
typedef struct cb_method cb_method;
typedef struct cb_call cb_call;
typedef struct cb_body cb_body;
typedef struct cb_effects cb_effects;
typedef struct cb_clues cb_clues;

/* The order matters: tests such as cb_is_int take a range of these. */
typedef enum {
    CB_VOID,
    CB_BOOLEAN,
    CB_BYTE,
    CB_CHAR,
    CB_SHORT,
    CB_INT,
    CB_LONG,
    CB_FLOAT,
    CB_DOUBLE,
    CB_NULL,
    CB_CLASS,
    CB_ARRAY,
    /* Only the verifier has these. */
    CB_UNCONSTRUCTED, /* the result of `new`, before its constructor */
    CB_RETURN_ADDRESS,
} cb_kind;

/* Where a class, or the innermost element of an array, is found. */
typedef enum { CB_IN_LIBRARY, CB_IN_GAME, CB_MISSING } cb_origin;

/* Any Java type. There is one of each, so they compare by address. */
struct cb_type {
    cb_kind kind;
    cb_origin origin;
    const char *name;         /* as in a class file, with slashes */
    cb_type *element, *array; /* what it is an array of, and its own arrays' type */

    int flags;
    cb_type *super;
    cb_type **ancestors;   /* itself, and all that it extends or implements */
    cb_type **descendants; /* the game's classes that have it as an ancestor */
    cb_field **fields;
    cb_method **methods;
    int ancestor_count, descendant_count, field_count, method_count;
    cb_map members;            /* its own fields and methods, by key */
    const cb_class_file *file; /* of a class in the JAR */
    const cb_api_class *api;   /* of a class in the library */
    bool is_linking; /* its ancestors are being found, so meeting it again means a cycle */

    cb_method *initializer;
    cb_call **slots; /* of an interface or the top of a family: its table of methods */
    int slot_count;
    int index;                 /* among the game's classes */
    bool is_initialized_early; /* when the midlet starts, since nothing can tell */
    int lazy_index; /* among the classes whose initialiser must wait for their first use, or -1 */
    const char *c_name, *comment;
    const char *c_callbacks_name; /* of a listener with several methods, once one is needed */
    const char *alias;            /* the name that `--names` gave it, or that was made up */
    bool is_obfuscated;           /* its own name says nothing */
    cb_type **lenders;            /* the classes whose constants its code names */
    int lender_count;
};

struct cb_field {
    cb_type *owner, *type;
    const char *name;
    int flags, index;
    const cb_constant *value; /* with which a static starts, or NULL */
    const cb_api_member *api;
    bool is_written;
    bool is_written_freely; /* other than by a whole statement of its class's initialiser */
    bool is_settled;        /* no code outside that initialiser can see it change */
    const char *c_name, *comment;
    const char *spelling; /* of its value, or NULL */
    const char *alias;    /* these two are as a class's */
    bool is_obfuscated;
    cb_clues *clues;
};

struct cb_method {
    cb_type *owner, *result;
    const char *name, *key; /* the key is the name and the descriptor */
    cb_type **parameters;
    int flags, parameter_count;
    int index; /* among the methods that have code */
    const cb_api_member *api;
    const cb_class_file *file; /* whose constants its code refers to */
    const cb_member *source;

    cb_body *body;           /* NULL if it is abstract or the library's */
    cb_effects *effects;     /* of calling it */
    int watched_faults;      /* those that a caller's `catch` could tell from others */
    bool is_callback;        /* the library calls it */
    bool is_nested_callback; /* and may do so within a call from the game */
    bool is_constructed;     /* a constructor that `new` uses */
    bool is_chained;         /* a constructor that another one calls */
    bool checks_self;        /* for null, on its callers' behalf */
    bool counts_depth;       /* it may recurse, and so throw a StackOverflowError */
    bool is_inlined;         /* an accessor whose calls are replaced by what it does */
    const char *c_name, *comment;
    const char *c_new_name; /* of the function that allocates and constructs */
    const char *alias;      /* these two are as a class's */
    bool is_obfuscated;
    cb_clues *clues;
};

typedef struct {
    const char *name;
    cb_type *type;
    cb_method *constructor;
} cb_midlet_class;

typedef struct {
    const cb_translation_request *request;
    cb_map types, calls_by_key, missing_by_name;
    cb_type primitives[CB_CLASS]; /* by kind */
    cb_type *object, *string, *class, *throwable, *midlet;

    cb_type **classes;   /* the game's, each after its ancestors */
    cb_method **methods; /* those with code */
    cb_call **calls;
    cb_midlet_class *midlets;
    const cb_file **resources;
    const char **missing;
    int class_count, method_count, call_count, midlet_count, resource_count, missing_count;
    cb_type **listeners;        /* those that have a `c_callbacks_name` */
    cb_type **overridden_bases; /* the library's classes that may call a subclass within a call */
    int field_count, lazy_count, listener_count, overridden_base_count;
    bool finds_classes_by_name; /* it calls Class.forName or Class.newInstance */
} cb_program;

extern cb_program cb_game;

/* Fills in cb_game from the request's files. */
void cb_link(const cb_translation_request *request);

/* Adds a member to a class. NULL if the descriptor is malformed or the class has it already. */
cb_field *cb_add_field(cb_type *owner, const char *name, const char *descriptor, int flags);
cb_method *cb_add_method(cb_type *owner, const char *name, const char *descriptor, int flags);

/* The name and the descriptor as one text, by which a class finds its method. */
const char *cb_method_key(const char *name, const char *descriptor);

/* The member that Java would find from that class, or NULL. */
cb_field *cb_find_field(cb_type *type, const char *name, const char *descriptor);
cb_method *cb_find_method(cb_type *type, const char *key);

/* Lists a class or a member that the game uses and nobody has. */
void cb_note_missing(const char *java_name);

/* "com.example.Field.run", safe in a message or a comment. */
const char *cb_method_title(const cb_method *method);

/* Refuses the game, for what is at that offset in the method. */
_Noreturn CB_PRINTF(3) void cb_reject_code(const cb_method *method, int offset, const char *format,
                                           ...);

static inline bool cb_is_constructor(const cb_method *method)
{
    return method->name[0] == '<' && method->name[1] == 'i';
}

static inline bool cb_is_static(const cb_method *method)
{
    return method->flags & CB_ACC_STATIC;
}

#endif
