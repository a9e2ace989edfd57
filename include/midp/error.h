/*
 * Java's exceptions, as return values.
 *
 * A call that Java would throw from changes nothing and sets the calling thread's last error. It
 * returns that status if its result is a midp_status, and otherwise NULL, 0 or false unless its
 * comment says differently. Every function refuses a NULL object, text or array with a
 * NullPointerException and a released object with an IllegalStateException, and whatever allocates
 * may fail with an OutOfMemoryError; their comments do not repeat this.
 */
#ifndef MIDP_ERROR_H
#define MIDP_ERROR_H

#include <midp/base.h>

MIDP_BEGIN_DECLS

typedef enum midp_status {
    MIDP_OK = 0,

    /* Unchecked in Java, so a programming mistake: warns once per function, or stops --strict. */
    MIDP_RUNTIME_EXCEPTION = 1,
    MIDP_ILLEGAL_ARGUMENT_EXCEPTION = 2,
    MIDP_ILLEGAL_STATE_EXCEPTION = 3,
    MIDP_NULL_POINTER_EXCEPTION = 4,
    MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION = 5,
    MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION = 6,
    MIDP_STRING_INDEX_OUT_OF_BOUNDS_EXCEPTION = 7,
    MIDP_NEGATIVE_ARRAY_SIZE_EXCEPTION = 8,
    MIDP_ARITHMETIC_EXCEPTION = 9,
    MIDP_NUMBER_FORMAT_EXCEPTION = 10,
    MIDP_CLASS_CAST_EXCEPTION = 11,
    MIDP_NO_SUCH_ELEMENT_EXCEPTION = 12,
    MIDP_EMPTY_STACK_EXCEPTION = 13,
    MIDP_ILLEGAL_MONITOR_STATE_EXCEPTION = 14,
    MIDP_ILLEGAL_THREAD_STATE_EXCEPTION = 15,
    MIDP_SECURITY_EXCEPTION = 16,
    MIDP_OUT_OF_MEMORY_ERROR = 17,

    /* Checked in Java: things that go wrong in a correct program. These are silent. */
    MIDP_IO_EXCEPTION = 100,
    MIDP_EOF_EXCEPTION = 101,
    MIDP_UTF_DATA_FORMAT_EXCEPTION = 102,
    MIDP_UNSUPPORTED_ENCODING_EXCEPTION = 103,
    MIDP_CONNECTION_NOT_FOUND_EXCEPTION = 104,
    MIDP_INTERRUPTED_EXCEPTION = 105,
    MIDP_MIDLET_STATE_CHANGE_EXCEPTION = 106,
    MIDP_RECORD_STORE_EXCEPTION = 107,
    MIDP_RECORD_STORE_FULL_EXCEPTION = 108,
    MIDP_RECORD_STORE_NOT_FOUND_EXCEPTION = 109,
    MIDP_RECORD_STORE_NOT_OPEN_EXCEPTION = 110,
    MIDP_INVALID_RECORD_ID_EXCEPTION = 111,
    MIDP_MEDIA_EXCEPTION = 112
} midp_status;

/*
 * The status of this thread's latest refused call. A call that succeeds leaves it alone, and a new
 * thread has none. Read it in the callback that made the call: the next may be on another thread.
 */
MIDP_API midp_status midp_last_error(void);

/* What was refused and why, or "". The text is lent, until this thread's next error. */
MIDP_API const char *midp_last_error_message(void);

/* Resets the last error to MIDP_OK: the start of a `try` block. */
MIDP_API void midp_clear_error(void);

/* Java's name for a status, such as "IOException"; "OK" for MIDP_OK. The text is static. */
MIDP_API const char *midp_status_name(midp_status status);

MIDP_END_DECLS

#endif
