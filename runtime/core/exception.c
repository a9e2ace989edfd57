#include "core/exception.h"

#include <midp/checks.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "core/class.h"
#include "core/methods.h"
#include "core/reset.h"
#include "core/rules.h"
#include "core/scheduler.h"
#include "core/text.h"

enum { MOST_PLACES_REPORTED = 256 };

midp_running_state midp_running;

static struct {
    midp_throwable *out_of_memory; /* made in advance, for when there is no room to make one */
    uint64_t reported[MOST_PLACES_REPORTED];
    int reported_count;
} exceptions;

void cb_exceptions_reset(void)
{
    memset(&exceptions, 0, sizeof exceptions);
    midp_running.thrown = NULL;
}

static midp_class *const class_of_status[] = {
    [MIDP_RUNTIME_EXCEPTION] = &midp_runtime_exception_class,
    [MIDP_ILLEGAL_ARGUMENT_EXCEPTION] = &midp_illegal_argument_exception_class,
    [MIDP_ILLEGAL_STATE_EXCEPTION] = &midp_illegal_state_exception_class,
    [MIDP_NULL_POINTER_EXCEPTION] = &midp_null_pointer_exception_class,
    [MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION] = &midp_index_out_of_bounds_exception_class,
    [MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION] = &midp_array_index_out_of_bounds_exception_class,
    [MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION] = &midp_string_index_out_of_bounds_exception_class,
    [MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION] = &midp_negative_array_size_exception_class,
    [MIDP_ARITHMETIC_EXCEPTION] = &midp_arithmetic_exception_class,
    [MIDP_NUMBER_FORMAT_EXCEPTION] = &midp_number_format_exception_class,
    [MIDP_CLASS_CAST_EXCEPTION] = &midp_class_cast_exception_class,
    [MIDP_NO_SUCH_ELEMENT_EXCEPTION] = &midp_no_such_element_exception_class,
    [MIDP_EMPTY_STACK_EXCEPTION] = &midp_empty_stack_exception_class,
    [MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION] = &midp_illegal_monitor_state_exception_class,
    [MIDP_ILLEGAL_THREAD_STATE_EXCEPTION] = &midp_illegal_thread_state_exception_class,
    [MIDP_SECURITY_EXCEPTION] = &midp_security_exception_class,
    [MIDP_OUT_OF_MEMORY_ERROR] = &midp_out_of_memory_error_class,
    [MIDP_IO_EXCEPTION] = &midp_io_exception_class,
    [MIDP_EOF_EXCEPTION] = &midp_eof_exception_class,
    [MIDP_UTF_DATA_FORMAT_EXCEPTION] = &midp_utf_data_format_exception_class,
    [MIDP_UNSUPPORTED_ENCODING_EXCEPTION] = &midp_unsupported_encoding_exception_class,
    [MIDP_CONNECTION_NOT_FOUND_EXCEPTION] = &midp_connection_not_found_exception_class,
    [MIDP_INTERRUPTED_EXCEPTION] = &midp_interrupted_exception_class,
    [MIDP_MIDLET_STATE_CHANGE_EXCEPTION] = &midp_midlet_state_change_exception_class,
    [MIDP_RECORD_STORE_EXCEPTION] = &midp_record_store_exception_class,
    [MIDP_RECORD_STORE_FULL_EXCEPTION] = &midp_record_store_full_exception_class,
    [MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION] = &midp_record_store_not_found_exception_class,
    [MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION] = &midp_record_store_not_open_exception_class,
    [MIDP_INVALID_RECORD_ID_EXCEPTION] = &midp_invalid_record_id_exception_class,
    [MIDP_MEDIA_EXCEPTION] = &midp_media_exception_class,
};

/* Java gives these no message, so the runtime's explanation is kept only for reports. */
static bool is_wordless(const midp_class *type)
{
    return type == &midp_null_pointer_exception_class || type == &midp_eof_exception_class ||
           type == &midp_empty_stack_exception_class || type == &midp_stack_overflow_error_class;
}

static midp_throwable *allocate(midp_class *type)
{
    return cb_heap_allocate((midp_header){.type = type}, type->size, false);
}

static midp_throwable *make(midp_class *type, const char *function, int line, const void *caller,
                            const char *cause)
{
    midp_throwable *made = allocate(type);
    const char *text = made && *cause ? cb_string_new(cause, strlen(cause)) : NULL;
    if (!made || (*cause && !text))
        made = exceptions.out_of_memory;
    else
        *(is_wordless(type) ? &made->detail : &made->message) = text;
    cb_is_error_pending = false;
    made->function = function;
    made->line = line;
    made->caller = caller;
    return made;
}

static midp_throwable *make_pending(const void *caller)
{
    const cb_last_error *last = cb_errors_last();
    char cause[CB_ERROR_MESSAGE_SIZE];
    snprintf(cause, sizeof cause, "%s", last->message + last->cause_offset);
    const bool is_known =
        (int)last->status < CB_COUNT(class_of_status) && class_of_status[last->status];
    return make(is_known ? class_of_status[last->status] : &midp_exception_class, last->function, 0,
                caller, cause);
}

const char *cb_exception_message(const midp_throwable *exception)
{
    const midp_class *own = cb_header_of(exception).type;
    do {
        const midp_exception_callbacks *overrides = own->notes.exception_callbacks;
        if (overrides && overrides->get_message)
            return overrides->get_message((void *)exception);
        own = own->base;
    } while (own);
    return exception->message;
}

static void describe(char *out, size_t size, const midp_throwable *exception, const char *message)
{
    const char *words = message ? message : exception->detail;
    char line[32] = "";
    if (exception->line > 0)
        snprintf(line, sizeof line, ", line %d", exception->line);
    const char *place = exception->function ? cb_method_named(exception->function) : NULL;
    const char *caller = cb_method_at(exception->caller);
    snprintf(out, size, "%s%s%.400s%s%.200s%s%s%.200s", cb_header_of(exception).type->name,
             words ? ": " : "", words ? words : "", place ? ", at " : "", place ? place : "", line,
             caller ? ", called by " : "", caller ? caller : "");
}

/* With nowhere to jump to, the run ends here. */
static MIDP_NO_RETURN void give_up(const char *why, const char *what)
{
    cb_log_failure("%s: %s", why, what);
    cb_scheduler_abort();
    abort();
}

static MIDP_NO_RETURN void unwind(midp_throwable *exception)
{
    cb_is_error_pending = false;
    for (midp_frame *frame; (frame = midp_running.frames);) {
        midp_running.frames = frame->outer;
        midp_running.depth = frame->depth;
        if (!frame->run) {
            midp_running.thrown = exception;
            longjmp(((midp_try *)frame)->jump, 1);
        }
        frame->run(frame->argument);
    }
    char text[2 * CB_ERROR_MESSAGE_SIZE];
    describe(text, sizeof text, exception, exception->message);
    give_up("uncaught outside any callback", text);
}

void cb_throw_pending(void)
{
    cb_throw_pending_at(NULL);
}

void cb_throw_pending_at(const void *caller)
{
    if (!cb_has_java_rules)
        give_up("the midlet cannot go on", midp_last_error_message());
    unwind(make_pending(caller));
}

void cb_throw_new(midp_class *type, const char *function, int line, const char *format, ...)
{
    char cause[CB_ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);
    if (!cb_has_java_rules) {
        cb_log("%s%s%s, at %s", type->name, *cause ? ": " : "", cause, function);
        give_up(function, "an exception needs `.java_rules = true` in MIDP_MIDLET");
    }
    unwind(make(type, function, line, NULL, cause));
}

void midp_throw(void *exception, const char *function, int line)
{
    if (!cb_need_java_rules(__func__))
        cb_throw_pending();
    midp_throwable *throwable = midp_cast_slowly(
        &midp_throwable_class, midp_inline_not_null(exception, function, line), function, line);
    if (!throwable->function) {
        throwable->function = function;
        throwable->line = line;
    }
    unwind(throwable);
}

void midp_throw_null(const char *function, int line)
{
    cb_throw_new(&midp_null_pointer_exception_class, function, line, "%s", "");
}

void midp_throw_division(const char *function, int line)
{
    cb_throw_new(&midp_arithmetic_exception_class, function, line, "/ by zero");
}

void midp_throw_stack_overflow(const char *function, int line)
{
    cb_throw_new(&midp_stack_overflow_error_class, function, line, "%d calls deep",
                 midp_running.depth);
}

bool midp_thrown_is(midp_class *type)
{
    return cb_is_subtype(cb_header_of(midp_running.thrown).type, type);
}

static bool check_throwable_class(const char *function, const midp_class *type)
{
    if (!cb_need_java_rules(function) || !cb_not_null(function, type, "type"))
        return false;
    if (!cb_is_subtype(type, &midp_throwable_class))
        cb_throw_new(&midp_class_cast_exception_class, function, 0, "%s is not a Throwable",
                     type->name);
    return true;
}

void midp_exception_set_class_callbacks(midp_class *type, const midp_exception_callbacks *callbacks)
{
    if (check_throwable_class(__func__, type))
        cb_class_use(type)->notes.exception_callbacks = (void *)callbacks;
}

void *midp_exception_new(midp_class *type, const char *message)
{
    if (!check_throwable_class(__func__, type))
        return NULL;
    midp_throwable *exception = midp_new(type);
    exception->message = cb_returned_text(message);
    return exception;
}

static midp_throwable *as_throwable(const char *function, const void *exception)
{
    return cb_need_java_rules(function) && cb_not_null(function, exception, "the exception")
               ? midp_cast_slowly(&midp_throwable_class, exception, function, 0)
               : NULL;
}

void midp_exception_init(void *exception, const char *message)
{
    midp_throwable *throwable = as_throwable(__func__, exception);
    if (throwable)
        throwable->message = cb_returned_text(message);
}

midp_throwable *midp_exception_init_cause(void *exception, void *cause)
{
    midp_throwable *throwable = as_throwable(__func__, exception);
    if (throwable)
        throwable->cause = cause ? as_throwable(__func__, cause) : NULL;
    return throwable;
}

midp_throwable *midp_exception_get_cause(const void *exception)
{
    const midp_throwable *throwable = as_throwable(__func__, exception);
    return throwable ? throwable->cause : NULL;
}

const char *midp_exception_get_message(const void *exception)
{
    const midp_throwable *throwable = as_throwable(__func__, exception);
    return throwable ? throwable->message : NULL;
}

void midp_exception_print_stack_trace(const void *exception)
{
    const midp_throwable *throwable = as_throwable(__func__, exception);
    char text[2 * CB_ERROR_MESSAGE_SIZE];
    if (throwable) {
        describe(text, sizeof text, throwable, cb_exception_message(throwable));
        fprintf(stderr, "%s\n", text);
    }
}

/* A paint that throws would otherwise be reported with every picture. */
static bool is_first_from_its_place(const midp_throwable *exception)
{
    const void *const where[] = {cb_header_of(exception).type, exception->function,
                                 cb_method_at(exception->caller)};
    const uint64_t place = cb_hash(where, sizeof where) + (uint64_t)exception->line;
    for (int i = 0; i < exceptions.reported_count; i++)
        if (exceptions.reported[i] == place)
            return false;
    if (exceptions.reported_count < MOST_PLACES_REPORTED)
        exceptions.reported[exceptions.reported_count++] = place;
    return true;
}

/* An override of getMessage may itself throw, and the report must still be made. */
static const char *message_to_report(const midp_throwable *exception)
{
    const char *volatile message = NULL;
    void *thrown;
    CB_CATCH(thrown, message = cb_exception_message(exception));
    return thrown ? exception->message : message;
}

void cb_report_uncaught(void *exception)
{
    if (!exception)
        return;
    char text[2 * CB_ERROR_MESSAGE_SIZE];
    const int length = snprintf(text, CB_ERROR_MESSAGE_SIZE,
                                "uncaught in %.100s: ", cb_scheduler_current()->activity);
    describe(text + length, sizeof text - (size_t)length, exception, message_to_report(exception));
    cb_errors_note_mistake(text, is_first_from_its_place(exception));
}

void cb_report_pending(void)
{
    if (cb_is_error_pending)
        cb_report_uncaught(make_pending(NULL));
}

jmp_buf *cb_guard_begin(cb_guard *guard)
{
    guard->had_rules = cb_has_java_rules;
    guard->was_pending = cb_is_error_pending;
    cb_rules_apply(true);
    cb_is_error_pending = false;
    if (cb_has_java_rules && !exceptions.out_of_memory)
        exceptions.out_of_memory = allocate(&midp_out_of_memory_error_class);
    return midp_inline_enter_try(&guard->attempt, NULL);
}

void *cb_guard_end(cb_guard *guard)
{
    midp_inline_leave_try(&guard->attempt);
    cb_has_java_rules = guard->had_rules;
    cb_is_error_pending = guard->was_pending;
    return midp_inline_take_thrown();
}

bool cb_run_callback(midp_runnable run, void *self)
{
    void *thrown;
    CB_CATCH(thrown, run(self));
    cb_report_uncaught(thrown);
    return !thrown;
}
