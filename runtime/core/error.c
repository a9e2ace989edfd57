#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/reset.h"
#include "core/rules.h"

enum { MAX_WARNED_FUNCTIONS = 2048, NAMES_SIZE = 128 };

static cb_last_error hosts_own;
static cb_last_error *last = &hosts_own;
bool cb_is_error_pending;

static struct {
    void (*strict_stop)(void);
    const char *warned[MAX_WARNED_FUNCTIONS];
    int warned_count;
    char latest[CB_ERROR_MESSAGE_SIZE];
} errors;

static const char *const status_names[] = {
    [MIDP_OK] = "OK",
    [MIDP_RUNTIME_EXCEPTION] = "RuntimeException",
    [MIDP_ILLEGAL_ARGUMENT_EXCEPTION] = "IllegalArgumentException",
    [MIDP_ILLEGAL_STATE_EXCEPTION] = "IllegalStateException",
    [MIDP_NULL_POINTER_EXCEPTION] = "NullPointerException",
    [MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION] = "IndexOutOfBoundsException",
    [MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION] = "ArrayIndexOutOfBoundsException",
    [MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION] = "StringIndexOutOfBoundsException",
    [MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION] = "NegativeArraySizeException",
    [MIDP_ARITHMETIC_EXCEPTION] = "ArithmeticException",
    [MIDP_NUMBER_FORMAT_EXCEPTION] = "NumberFormatException",
    [MIDP_CLASS_CAST_EXCEPTION] = "ClassCastException",
    [MIDP_NO_SUCH_ELEMENT_EXCEPTION] = "NoSuchElementException",
    [MIDP_EMPTY_STACK_EXCEPTION] = "EmptyStackException",
    [MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION] = "IllegalMonitorStateException",
    [MIDP_ILLEGAL_THREAD_STATE_EXCEPTION] = "IllegalThreadStateException",
    [MIDP_SECURITY_EXCEPTION] = "SecurityException",
    [MIDP_OUT_OF_MEMORY_ERROR] = "OutOfMemoryError",
    [MIDP_IO_EXCEPTION] = "IOException",
    [MIDP_EOF_EXCEPTION] = "EOFException",
    [MIDP_UTF_DATA_FORMAT_EXCEPTION] = "UTFDataFormatException",
    [MIDP_UNSUPPORTED_ENCODING_EXCEPTION] = "UnsupportedEncodingException",
    [MIDP_CONNECTION_NOT_FOUND_EXCEPTION] = "ConnectionNotFoundException",
    [MIDP_INTERRUPTED_EXCEPTION] = "InterruptedException",
    [MIDP_MIDLET_STATE_CHANGE_EXCEPTION] = "MIDletStateChangeException",
    [MIDP_RECORD_STORE_EXCEPTION] = "RecordStoreException",
    [MIDP_RECORD_STORE_FULL_EXCEPTION] = "RecordStoreFullException",
    [MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION] = "RecordStoreNotFoundException",
    [MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION] = "RecordStoreNotOpenException",
    [MIDP_INVALID_RECORD_ID_EXCEPTION] = "InvalidRecordIDException",
    [MIDP_MEDIA_EXCEPTION] = "MediaException",
};

const char *midp_status_name(midp_status status)
{
    const unsigned index = (unsigned)status;
    if (index < (unsigned)CB_COUNT(status_names) && status_names[index])
        return status_names[index];
    return "Exception";
}

midp_status midp_last_error(void)
{
    return last->status;
}

const char *midp_last_error_message(void)
{
    return last->message;
}

void midp_clear_error(void)
{
    last->status = MIDP_OK;
    last->message[0] = '\0';
    last->cause_offset = 0;
}

static bool is_first_mistake_in(const char *function)
{
    for (int i = 0; i < errors.warned_count; i++)
        if (errors.warned[i] == function)
            return false;
    if (errors.warned_count < MAX_WARNED_FUNCTIONS)
        errors.warned[errors.warned_count++] = function;
    return true;
}

midp_status cb_fail(const char *function, midp_status status, const char *format, ...)
{
    /* Formatted apart, because an argument may be the previous message. */
    char cause[CB_ERROR_MESSAGE_SIZE - NAMES_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause, sizeof cause, format, arguments);
    va_end(arguments);

    last->status = status;
    last->count++;
    last->function = function;
    last->cause_offset =
        snprintf(last->message, NAMES_SIZE, "%.80s: %s: ", function, midp_status_name(status));
    memcpy(last->message + last->cause_offset, cause, strlen(cause) + 1);
    memcpy(errors.latest, last->message, sizeof errors.latest);

    if (cb_has_java_rules)
        cb_is_error_pending = true;
    else if (status < MIDP_IO_EXCEPTION)
        cb_errors_note_mistake(last->message, is_first_mistake_in(function));
    return status;
}

void cb_errors_note_mistake(const char *message, bool is_new)
{
    snprintf(errors.latest, sizeof errors.latest, "%s", message);
    if (errors.strict_stop) {
        cb_log_failure("stopped by --strict: %s", message);
        errors.strict_stop();
    } else if (is_new) {
        cb_log("warning: %s", message);
    }
}

const cb_last_error *cb_errors_last(void)
{
    return last;
}

bool cb_check_range(const char *function, midp_status status, int offset, int length, int count)
{
    if (offset >= 0 && length >= 0 && (int64_t)offset + length <= count)
        return true;
    cb_fail(function, status, "offset %d and length %d do not fit in %d", offset, length, count);
    return false;
}

void cb_errors_keep_in(cb_last_error *place)
{
    last->is_pending = cb_is_error_pending;
    last->running = midp_running;
    last = place ? place : &hosts_own;
    cb_is_error_pending = last->is_pending;
    midp_running.frames = last->running.frames;
    midp_running.depth = last->running.depth;
    midp_running.stack_limit = last->running.stack_limit;
    cb_rules_apply(place != NULL);
}

void cb_errors_set_strict(void (*stop)(void))
{
    errors.strict_stop = stop;
}

bool cb_errors_are_strict(void)
{
    return errors.strict_stop != NULL;
}

const char *cb_errors_latest(void)
{
    return errors.latest;
}

void cb_errors_reset(void)
{
    memset(&errors, 0, sizeof errors);
    cb_is_error_pending = false;
    midp_clear_error();
}
