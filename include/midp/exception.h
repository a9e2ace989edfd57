/*
 * Java's exceptions, for a midlet with `.java_rules = true`. A refused call then throws:
 *
 *     MIDP_TRY {
 *         level = midp_data_input_stream_read_int(in);
 *     } MIDP_CATCH (midp_io_exception, e) {
 *         level = 1;
 *     } MIDP_END_TRY;
 *
 * `return`, `break`, `continue` and `goto` may leave either block. A throw is a longjmp, so a local
 * variable that the `try` changes, and that is read after a catch, must be `volatile`. In C++ it
 * runs no destructors. The macros need gcc, clang or tcc.
 */
#ifndef MIDP_EXCEPTION_H
#define MIDP_EXCEPTION_H

#include <setjmp.h>

#include <midp/classes.h>
#include <midp/error.h>

MIDP_BEGIN_DECLS

/* An exception. The struct of a midlet's own exception class starts with one. */
struct midp_throwable {
    const char *message; /* or NULL */
    /* The runtime's own, for reports. */
    const char *detail, *function;
    int line;
    const void *caller;
    struct midp_throwable *cause;
};

/* `new type(message)`, for Throwable or any subclass. `message` may be NULL. */
MIDP_API void *midp_exception_new(midp_class *type, const char *message);

/* `super(message)`, for an exception from MIDP_NEW. */
MIDP_API void midp_exception_init(void *exception, const char *message);

/* Notes `cause` as the exception that led to this one. Returns `exception`. */
MIDP_API midp_throwable *midp_exception_init_cause(void *exception, void *cause);

/* That cause, or NULL. */
MIDP_API midp_throwable *midp_exception_get_cause(const void *exception);

/* `throw exception`. MIDP_THROW adds the place. Any other object is a ClassCastException. */
MIDP_API MIDP_NO_RETURN void midp_throw(void *exception, const char *function, int line);

/* The exception's message, or NULL. midp_object_to_string puts its class in front. */
MIDP_API const char *midp_exception_get_message(const void *exception);

/* What a midlet's own exception class overrides. NULL inherits. */
typedef struct midp_exception_callbacks {
    const char *(*get_message)(void *self);
} midp_exception_callbacks;

/*
 * Sets the overrides of `type` and its subclasses. `callbacks` is not copied, so make it static.
 * midp_object_to_string and the reports then call `get_message`. midp_exception_get_message does
 * not, so it serves as `super.getMessage()`.
 */
MIDP_API void midp_exception_set_class_callbacks(midp_class *type,
                                                 const midp_exception_callbacks *callbacks);

/* Prints its class and message on stderr, with the place from which it was first thrown. */
MIDP_API void midp_exception_print_stack_trace(const void *exception);

/* How many MIDP_RECURSIVE functions a thread may be inside. One more is a StackOverflowError. */
enum { MIDP_MAX_DEPTH = 2048 };

/* From here on: what the macros are made of, which a midlet need not use, and then the macros. */

/* Something to do when an exception passes: a `finally`, or with no `run` a `try`. */
typedef struct midp_frame {
    struct midp_frame *outer;
    midp_runnable run;
    void *argument;
    int depth;
} midp_frame;

typedef struct midp_try {
    midp_frame frame;
    jmp_buf jump;
} midp_try;

/* The thread that is running. Only the runtime and these macros change it. */
typedef struct midp_running_state {
    midp_frame *frames; /* the innermost first */
    void *thrown;       /* on its way to a `catch` */
    int depth, spins_left;
    uintptr_t stack_limit, heap_start, heap_size;
} midp_running_state;

/* The one such state. It changes whenever another thread gets its turn. */
MIDP_API extern midp_running_state midp_running;

/* True if what was thrown is of that class. */
MIDP_API bool midp_thrown_is(midp_class *type);

/* Throws a StackOverflowError. */
MIDP_API MIDP_NO_RETURN void midp_throw_stack_overflow(const char *function, int line);

MIDP_END_DECLS

#if defined(__GNUC__) || defined(__TINYC__)

/* clang's analyzer does not see the end of the block take the frame off again. */
static inline void midp_inline_push(midp_frame *frame)
{
#ifdef __clang_analyzer__
    frame = NULL;
#endif
    midp_running.frames = frame;
}

static inline midp_frame midp_inline_enter(midp_frame *frame, midp_runnable run,
                                           const void *argument)
{
    const midp_frame entered = {midp_running.frames, run, (void *)argument, midp_running.depth};
    midp_inline_push(frame);
    return entered;
}

static inline void midp_inline_leave(midp_frame *frame)
{
    midp_running.frames = frame->outer;
    frame->run(frame->argument);
}

/*
 * setjmp scrambles the frame pointer's register, so the collector would miss an object kept there.
 * Asking for `anchor` makes the caller use that register for its frame alone.
 */
static inline jmp_buf *midp_inline_enter_try(midp_try *attempt, void *anchor)
{
    attempt->frame.outer = midp_running.frames;
    attempt->frame.run = NULL;
    attempt->frame.argument = anchor;
    attempt->frame.depth = midp_running.depth;
    midp_inline_push(&attempt->frame);
    return &attempt->jump;
}

static inline void midp_inline_leave_try(midp_try *attempt)
{
    midp_running.frames = attempt->frame.outer;
}

static inline void *midp_inline_take_thrown(void)
{
    void *thrown = midp_running.thrown;
    midp_running.thrown = NULL;
    return thrown;
}

static inline int midp_inline_descend(void *stack, const char *function, int line)
{
    if (midp_running.depth >= MIDP_MAX_DEPTH || (uintptr_t)stack < midp_running.stack_limit)
        midp_throw_stack_overflow(function, line);
    return midp_running.depth++;
}

static inline void midp_inline_ascend(const int *depth)
{
    midp_running.depth = *depth;
}

/* The C library's headers make tcc drop the usual spelling, `__attribute__`. */
#define MIDP_AT_END(function) __attribute((__cleanup__(function), __unused__))
#define MIDP_JOIN_NAMES(first, second) first##second
#define MIDP_HELD_NAME(number) MIDP_JOIN_NAMES(midp_held_, number)
#define MIDP_HERE __func__, __LINE__

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names. */
/* clang-format off */
#define MIDP_TRY MIDP_TRY_NAMED(MIDP_HELD_NAME(__COUNTER__))
#define MIDP_TRY_NAMED(name) {                                                                     \
    MIDP_AT_END(midp_inline_leave_try) midp_try name;                                              \
    midp_inline_enter_try(&name, __builtin_frame_address(0));                                      \
    if (setjmp(name.jump) == 0) {
#define MIDP_CATCH(type, name)                                                                     \
    } else if (midp_thrown_is(&type##_class)) {                                                    \
        type *name = (type *)midp_inline_take_thrown();                                            \
        (void)name;
#define MIDP_END_TRY                                                                               \
    } else {                                                                                       \
        midp_throw(midp_inline_take_thrown(), MIDP_HERE);                                          \
    } } (void)0
/* clang-format on */

/* `throw exception`, and `throw new type(message)`. */
#define MIDP_THROW(exception) midp_throw(exception, MIDP_HERE)
#define MIDP_THROW_NEW(type, message) MIDP_THROW(midp_exception_new(&type##_class, message))

/*
 * Java's `finally`, written first: calls `run(argument)` at the end of the enclosing block, however
 * that is left. `argument` is evaluated now, so pass the address of what may change.
 */
#define MIDP_FINALLY(run, argument) MIDP_FINALLY_NAMED(MIDP_HELD_NAME(__COUNTER__), run, argument)
#define MIDP_FINALLY_NAMED(name, run, argument)                                                    \
    MIDP_AT_END(midp_inline_leave) midp_frame name = midp_inline_enter(&name, run, argument)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Goes first in a function that may call itself, so that too deep is an error and not a crash. */
#define MIDP_RECURSIVE                                                                             \
    MIDP_AT_END(midp_inline_ascend)                                                                \
    const int MIDP_HELD_NAME(__COUNTER__) =                                                        \
        midp_inline_descend(__builtin_frame_address(0), MIDP_HERE)

#endif

#endif
