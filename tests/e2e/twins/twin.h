/* What each twin starts with. A twin defines `run`, and ends with TWIN(). */
#include <midp/midp.h>

#define SAY(...) midp_system_out_println(midp_string_format(__VA_ARGS__))
#define TEXT(object) midp_string_value_of_object(object)
#define BOOL(value) ((value) ? "true" : "false")

/* Prints the exception that evaluating `expression` throws, or only its class. */
#define SHOW_CAUGHT(expression, shown)                                                             \
    MIDP_TRY {                                                                                     \
        (void)(expression);                                                                        \
        SAY("nothing");                                                                            \
    }                                                                                              \
    MIDP_CATCH (midp_throwable, e) {                                                               \
        SAY("%s", shown);                                                                          \
    }                                                                                              \
    MIDP_END_TRY
#define SHOW_FAULT(expression) SHOW_CAUGHT(expression, TEXT(e))
#define SHOW_CLASS(expression)                                                                     \
    SHOW_CAUGHT(expression, midp_class_get_name(midp_object_get_class(e)))

static void run(void);

static midp_status start_app(void *self)
{
    (void)self;
    run();
    midp_notify_destroyed();
    return MIDP_OK;
}

#define TWIN(...) MIDP_MIDLET(int, .start_app = start_app, .java_rules = true, __VA_ARGS__)
