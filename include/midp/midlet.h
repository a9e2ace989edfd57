/* MIDlet: what makes a shared library a midlet, and how it talks to the application manager. */
#ifndef MIDP_MIDLET_H
#define MIDP_MIDLET_H

#include <midp/classes.h>
#include <midp/error.h>

MIDP_BEGIN_DECLS

/*
 * Rises when a release adds to the API. A runtime refuses a plug-in with a higher one, and reads
 * from a struct of callbacks only the members that the plug-in's version has.
 */
#define MIDP_ABI_VERSION 2

/* A function of the midlet's, with the name of the Java method that it stands for. */
typedef struct midp_method {
    const void *function;
    const char *c_name, *java_name; /* such as "Field_run" and "com.example.Field.run" */
} midp_method;

/* The methods of a MIDlet subclass, and its choices. Any may be left out. */
typedef struct midp_midlet_callbacks {
    /* The constructor. Any status but MIDP_OK ends the run, with no destroy_app. */
    midp_status (*construct)(void *self);
    /*
     * Called at the start and after every pause. MIDP_MIDLET_STATE_CHANGE_EXCEPTION means "not
     * now" and leaves the midlet paused; another failure destroys it.
     */
    midp_status (*start_app)(void *self);
    void (*pause_app)(void *self);
    /* Unless `unconditional`, MIDP_MIDLET_STATE_CHANGE_EXCEPTION refuses to be destroyed. */
    midp_status (*destroy_app)(void *self, bool unconditional);

    /* Since ABI 2. A collector frees what is out of reach, and a refused call throws. */
    bool java_rules;
    /* With those rules: the class of `self`, if it is to be an Object with one. */
    midp_class *self_class;
    /* With those rules: the classes that midp_class_for_name may find, up to a NULL. */
    midp_class *const *classes;
    /* With those rules: the names for reports of exceptions, up to one of zeros. */
    const midp_method *methods;
} midp_midlet_callbacks;

/* What MIDP_MIDLET exports. `callbacks` is last, so that it can grow. */
typedef struct midp_midlet_definition {
    uint32_t abi_version;
    size_t self_size;
    midp_midlet_callbacks callbacks;
} midp_midlet_definition;

/* The one symbol that the runtime looks for in a plug-in. */
MIDP_API extern const midp_midlet_definition midp_midlet;

/*
 * Declares the midlet, once in a plug-in:
 *
 *     MIDP_MIDLET(my_game, .construct = construct, .start_app = start_app);
 *
 * The runtime allocates one zeroed `type`, passes it as `self`, and frees it at the end. In C++
 * no constructor or destructor of `type` is run.
 */
/* clang-format off */
#if defined(__GNUC__)
/* Members that are left out are meant to be zero, those of later releases too. */
#define MIDP_MIDLET(type, ...)                                                                     \
    _Pragma("GCC diagnostic push")                                                                 \
    _Pragma("GCC diagnostic ignored \"-Wmissing-field-initializers\"")                             \
    const midp_midlet_definition midp_midlet = {MIDP_ABI_VERSION, sizeof(type), {__VA_ARGS__}};    \
    _Pragma("GCC diagnostic pop")                                                                  \
    struct midp_midlet_definition
#else
#define MIDP_MIDLET(type, ...)                                                                     \
    const midp_midlet_definition midp_midlet = {MIDP_ABI_VERSION, sizeof(type), {__VA_ARGS__}}
#endif
/* clang-format on */

/*
 * Says that the midlet has finished. It returns to its caller, and the run ends when that code
 * returns or waits. No callback follows, not even destroy_app. Safe from anywhere.
 */
MIDP_API void midp_notify_destroyed(void);

/* Enters the paused state, which hides the screen, with no pause_app. Ignored unless active. */
MIDP_API void midp_notify_paused(void);

/* Asks for start_app, which comes once no phone call is in the way. Ignored unless paused. */
MIDP_API void midp_resume_request(void);

/*
 * A property from the descriptor or --property, or NULL if there is none. The text is lent for the
 * whole run. A key in another letter case serves if there is no exact match.
 */
MIDP_API const char *midp_get_app_property(const char *key);

/* Reports `url` to the user and opens nothing. Returns false: the midlet need not exit first. */
MIDP_API bool midp_platform_request(const char *url);

/* Returns 0, "denied": there is no network, or anything else that needs a permission. */
MIDP_API int midp_check_permission(const char *permission);

MIDP_END_DECLS

#endif
