/* Exceptions, and the checks that throw them. */
#include "twin.h"

typedef struct {
    midp_throwable super;
    int lives;
} Lost;
static midp_class Lost_class = {
    .name = "Flow$Lost", .base = &midp_exception_class, .size = sizeof(Lost)};

static int zero, counter;
static void *lock;

static void say(void *text)
{
    SAY("%s", (const char *)text);
}

static int leave(int how)
{
    volatile int total = 0;
    for (volatile int i = 0; i < 3; i++) {
        {
            MIDP_SYNCHRONIZED(lock);
            MIDP_FINALLY(say, "finally");
            MIDP_TRY {
                if (how == 0)
                    return 100 + i;
                if (how == 1)
                    break;
                if (how == 2)
                    continue;
                if (how == 3)
                    goto out;
                if (how == 4)
                    MIDP_THROW_NEW(midp_illegal_state_exception, "four");
                if (how == 5)
                    MIDP_THROW_NEW(midp_error, "five");
            }
            MIDP_CATCH (midp_illegal_state_exception, e) {
                SAY("%s", midp_exception_get_message(e));
                if (i == 1)
                    return 200;
                continue;
            }
            MIDP_END_TRY;
            total += 10;
        }
        total++;
    }
out:
    return total;
}

static void leave_every_way(void)
{
    for (volatile int how = 0; how < 7; how++) {
        MIDP_TRY {
            SAY("%d", leave(how));
        }
        MIDP_CATCH (midp_error, e) {
            SAY("%s", TEXT(e));
        }
        MIDP_END_TRY;
        SHOW_CLASS(midp_object_notify(lock));
    }
}

static void lose(void)
{
    Lost *lost = midp_exception_new(&Lost_class, "no lives");
    lost->lives = 3;
    MIDP_THROW(lost);
}

static void throw_second(void *unused)
{
    (void)unused;
    MIDP_THROW_NEW(midp_illegal_argument_exception, "second");
}

static void replace(void)
{
    MIDP_FINALLY(throw_second, NULL);
    MIDP_THROW_NEW(midp_illegal_state_exception, "first");
}

static void catch_by_class(void)
{
    MIDP_TRY {
        lose();
    }
    MIDP_CATCH (midp_runtime_exception, e) {
        SAY("wrong");
    }
    MIDP_CATCH (Lost, e) {
        SAY("%s %d", TEXT(e), e->lives);
    }
    MIDP_END_TRY;
    MIDP_TRY {
        MIDP_TRY {
            MIDP_THROW_NEW(midp_eof_exception, NULL);
        }
        MIDP_CATCH (midp_io_exception, e) {
            SAY("%s", TEXT(e));
            MIDP_THROW(e);
        }
        MIDP_END_TRY;
    }
    MIDP_CATCH (midp_exception, e) {
        SAY("again %s", TEXT(midp_exception_get_message(e)));
    }
    MIDP_END_TRY;
    SHOW_FAULT(replace());
    SHOW_FAULT(MIDP_THROW(NULL));
}

static void check(void)
{
    int *three = MIDP_ARRAY_OF(int, 1, 2, 3), *none = NULL;
    SHOW_FAULT(counter = MIDP_AT(three, 3));
    SHOW_FAULT(MIDP_AT(three, -1) = 0);
    SHOW_FAULT(counter = MIDP_AT(none, 0));
    SHOW_FAULT(counter = MIDP_LENGTH(none));
    SHOW_FAULT(counter = MIDP_DIV(1, zero));
    SHOW_FAULT(counter = (int)MIDP_LONG_REM(1, zero));
    SAY("%d %d %d %d %lld", MIDP_DIV(INT32_MIN, zero - 1), MIDP_REM(INT32_MIN, zero - 1),
        MIDP_DIV(-7, 2), MIDP_REM(-7, 2), (long long)MIDP_LONG_DIV(INT64_MIN, zero - 1));
    SHOW_FAULT(MIDP_NEW_ARRAY(int, zero - 1));
    SHOW_FAULT(MIDP_NEW_ARRAY_2D(int, 2, zero - 5));
    SHOW_CLASS(MIDP_CAST(midp_string, three));
    void **texts = (void **)MIDP_NEW_OBJECTS(midp_string, 2);
    SHOW_FAULT(MIDP_STORE(texts, 0, "text"));
    SHOW_FAULT(MIDP_STORE(texts, 1, midp_integer_new(1)));
    SHOW_CLASS(midp_array_copy(three, 0, MIDP_NEW_ARRAY(int8_t, 3), 0, 1));
    SHOW_CLASS(midp_array_copy(three, 1, three, 0, 3));
    SHOW_CLASS(midp_array_copy(MIDP_ARRAY_OF(void *, midp_as_object("a"), lock), 0, texts, 0, 2));
    midp_array_copy(three, 0, three, 1, 2);
    MIDP_AT(three, 0) += 5;
    SAY("%s %d%d%d", TEXT(MIDP_AT(texts, 0)), three[0], three[1], three[2]);

    SHOW_FAULT(midp_integer_parse_int("12x"));
    SHOW_FAULT(midp_integer_parse_int_with_radix("2", 2));
    SHOW_CLASS(midp_string_char_at("abc", 3));
    SHOW_CLASS(midp_vector_element_at(midp_vector_new(), 0));
    SHOW_FAULT(midp_stack_pop(midp_stack_new()));
    SHOW_CLASS(midp_hashtable_put(midp_hashtable_new(), "a", NULL));
}

static int dive(int depth)
{
    MIDP_RECURSIVE;
    counter = depth;
    return depth < 0 ? 0 : dive(depth + 1) + 1;
}

static int sum(int n)
{
    MIDP_RECURSIVE;
    return n == 0 ? 0 : n + sum(n - 1);
}

static void wait_for_interrupt(void *self)
{
    (void)self;
    MIDP_SYNCHRONIZED(lock);
    MIDP_TRY {
        midp_object_wait(lock);
    }
    MIDP_CATCH (midp_interrupted_exception, e) {
        midp_object_notify(lock);
        SAY("interrupted");
    }
    MIDP_END_TRY;
}

static void run(void)
{
    lock = MIDP_NEW(midp_object);
    leave_every_way();
    catch_by_class();
    check();
    SHOW_CLASS(dive(0));
    SAY("%s %d", BOOL(counter >= 2000), sum(2000));

    midp_thread *sleeper = midp_thread_start(wait_for_interrupt, NULL);
    midp_thread_sleep(100);
    midp_thread_interrupt(sleeper);
    midp_thread_join(sleeper);
}

TWIN();
