/* java.lang.System and Runtime. Nothing here differs between machines or runs. */
#ifndef MIDP_SYSTEM_H
#define MIDP_SYSTEM_H

#include <midp/error.h>

MIDP_BEGIN_DECLS

/* The game clock, in ms since 1970. After 1,000 reads in one instant the caller sleeps for 1 ms. */
MIDP_API int64_t midp_system_current_time_millis(void);

/* A lent property of the phone, or NULL. An empty key is an IllegalArgumentException. */
MIDP_API const char *midp_system_get_property(const char *key);

/*
 * Copies `length` elements between two arrays, which may overlap. A part outside either is an
 * ArrayIndexOutOfBoundsException, and elements of different sizes an IllegalArgumentException.
 *
 *     midp_system_arraycopy(source, source_count, source_offset,
 *                           target, target_count, target_offset, length)
 *
 * An array from MIDP_NEW_ARRAY knows its length. For those, midp_array_copy takes Java's arguments.
 */
#define midp_system_arraycopy(...) MIDP_ARRAYCOPY_WITH_SIZES(__VA_ARGS__)
#define MIDP_ARRAYCOPY_WITH_SIZES(source, source_count, source_offset, target, ...)                \
    midp_system_arraycopy_sized(sizeof *(source), sizeof *(target), source, source_count,          \
                                source_offset, target, __VA_ARGS__)
MIDP_API midp_status midp_system_arraycopy_sized(size_t source_element_size,
                                                 size_t target_element_size, const void *source,
                                                 int source_count, int source_offset, void *target,
                                                 int target_count, int target_offset, int length);

/* System.out and System.err: stdout and stderr, in UTF-8 and at once. NULL prints as "null". */
MIDP_API void midp_system_out_print(const char *text);
MIDP_API void midp_system_out_println(const char *text);
MIDP_API void midp_system_err_print(const char *text);
MIDP_API void midp_system_err_println(const char *text);

/* For a `catch` block: prints the last error's message, if there is one, on stderr. */
MIDP_API void midp_throwable_print_stack_trace(void);

/* The last error stands for the exception that was caught, so these take no object. */
#define midp_throwable_get_message midp_last_error_message
#define midp_throwable_to_string midp_last_error_message

/* Always a SecurityException, as in MIDP. A midlet ends with midp_notify_destroyed. */
MIDP_API midp_status midp_system_exit(int status);
#define midp_runtime_exit midp_system_exit

MIDP_CLASS(midp_runtime);

/* The static object that stands for the Runtime, whose functions take none. */
MIDP_API midp_runtime *midp_runtime_get_runtime(void);

/* Does nothing. Under Java's rules the collector chooses its own moments. */
MIDP_API void midp_system_gc(void);
#define midp_runtime_gc midp_system_gc

/* Always 16 MiB and 12 MiB: true figures would differ between builds, and so would the game. */
MIDP_API int64_t midp_runtime_total_memory(void);
MIDP_API int64_t midp_runtime_free_memory(void);

MIDP_END_DECLS

#endif
