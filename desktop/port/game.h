/* What we know of a game: its classes, how they relate, what they call, and their names in C. */
#ifndef CB_PORT_GAME_H
#define CB_PORT_GAME_H

#include "desktop/port/class_file.h"
#include "desktop/port/suite.h"
#include "desktop/project/tree.h"

enum { CB_MAX_CLASSES = 2000, CB_MAX_MEMBERS = 100000, CB_MAX_CLASS_DEPTH = 64 };

#define CB_MIDLET "javax/microedition/midlet/MIDlet"
#define CB_CANVAS "javax/microedition/lcdui/Canvas"
#define CB_GAME_CANVAS "javax/microedition/lcdui/game/GameCanvas"
#define CB_FULL_CANVAS "com/nokia/mid/ui/FullCanvas"
#define CB_COMMAND_LISTENER "javax/microedition/lcdui/CommandListener"
#define CB_RUNNABLE "java/lang/Runnable"
#define CB_PAINT "paint(Ljavax/microedition/lcdui/Graphics;)V"
#define CB_COMMAND_ACTION                                                                          \
    "commandAction(Ljavax/microedition/lcdui/Command;Ljavax/microedition/lcdui/Displayable;)V"

/* Marks what is left for the porter to write. */
#define CB_MARKER "PORT ME"

typedef struct cb_java_class cb_java_class;
typedef struct cb_method cb_method;

/* A method or field of the platform that the game uses. */
typedef struct {
    const char *java;     /* such as Graphics.setColor(int), safe to print */
    const char *c, *note; /* as in the table */
    const cb_method **callers;
    int caller_count;
} cb_use;

/* A value that is known without translating any code. */
typedef struct {
    enum { CB_OPERAND_THIS, CB_OPERAND_PARAMETER, CB_OPERAND_NUMBER, CB_OPERAND_NULL } kind;
    int64_t value; /* the number, or the index of the parameter */
} cb_operand;

struct cb_method {
    const cb_member *java;
    cb_java_class *owner;
    const char *key;    /* the name and the descriptor */
    bool is_overridden; /* or abstract: a call must look at the object's class */

    /* From its bytecode. */
    const cb_use **uses;
    int use_count;
    unsigned traps;           /* a bit for each cb_trap */
    unsigned key_codes;       /* bit N is set if it compares with -N, as with a vendor's key */
    bool is_near_key_handler; /* it is one, or one calls it */
    const cb_method *chained; /* the game's constructor that this one starts by calling */
    const cb_use *super_call; /* or the platform's */
    const cb_operand *passed; /* the arguments of either call; NULL if any is computed */
    const cb_member **stored; /* for each parameter, the class's field that it goes in, or NULL */

    const char *name;      /* what a call uses */
    const char *body_name; /* the function with the body; NULL if it is abstract */
    const char *new_name;  /* of a constructor that can be used with `new` */
    const char **parameter_names;
};

struct cb_java_class {
    cb_class_file java;
    cb_java_class *super;                     /* if it is the game's own */
    cb_java_class **ancestors, **descendants; /* with interfaces, and with the class itself */
    const char **platform_ancestors;          /* those outside the JAR that an ancestor names */
    cb_method *methods;                       /* as many as in `java` */
    int ancestor_count, descendant_count, platform_ancestor_count;
    size_t code_size; /* of all its methods */
    cb_map methods_by_key, fields_by_name;
    bool is_instanceof_target;

    const char *name;                                       /* of the type, and of its two files */
    const char *id_name, *instanceof_name, *callbacks_name; /* the last two may be NULL */
    const char **field_names;
    cb_map callback_names; /* by the key of the method; see wiring.h */
};

typedef struct {
    const cb_suite *suite;
    const char *name;
    cb_java_class **classes, **midlets; /* superclasses first; in the suite's order */
    const cb_file **resources;
    cb_use **uses;      /* sorted */
    const char **notes; /* oddities of the JAR, in Markdown */
    int class_count, midlet_count, resource_count, use_count, note_count;
    cb_map classes_by_name;
    cb_map global_names; /* of C */

    /* What stands in until the first methods are ported, or NULL. */
    const cb_java_class *first_canvas;
} cb_game;

/* Reads and links the classes. False, with a problem, if one is damaged or none is a MIDlet. */
bool cb_game_load(cb_game *game, const cb_suite *suite, const char *name, cb_problem *problem);

cb_java_class *cb_game_find_class(const cb_game *game, const char *name);

/* True if it extends or implements that class of the platform, however indirectly. */
bool cb_class_is_a(const cb_java_class *class, const char *platform_class);

/* True unless it is abstract or an interface. */
bool cb_class_is_concrete(const cb_java_class *class);

/* The body that a call with that key runs on an object of exactly this class, or NULL. */
const cb_method *cb_class_resolve(const cb_java_class *class, const char *key);

/* The constructor with the fewest parameters, or NULL. */
const cb_method *cb_class_simplest_constructor(const cb_java_class *class);

bool cb_is_constructor(const cb_method *method);
bool cb_is_static(const cb_member *member);

#endif
