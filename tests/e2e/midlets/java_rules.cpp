// The macros of Java's rules, as C++ has them.
#include <midp/midp.h>

struct Apple {
    int x;
};
static midp_class Apple_class = {.name = "Apple", .size = sizeof(Apple)};

static const char *class_name(const void *object)
{
    return midp_class_get_name(midp_object_get_class(object));
}

static void say_finally(void *)
{
    midp_system_out_println("finally");
}

static int divide(int a, int b)
{
    MIDP_RECURSIVE;
    MIDP_SYNCHRONIZED("lock");
    MIDP_FINALLY(say_finally, nullptr);
    return MIDP_DIV(a, b);
}

static void use_arrays()
{
    int **const grid = MIDP_NEW_ARRAY_2D(int, 2, 2);
    Apple **apples = MIDP_NEW_OBJECTS(Apple, 1);
    MIDP_STORE(apples, 0, MIDP_NEW(Apple));
    MIDP_NOT_NULL(MIDP_CAST(Apple, MIDP_AT(apples, 0)))->x = 7;
    MIDP_AT(MIDP_AT(grid, 1), 1) = apples[0]->x;
    const char *text = midp_string_new_from_bytes(MIDP_WITH_LENGTH(midp_string_get_bytes("ab")));
    midp_system_out_println(midp_string_format("%s %s %d %s", class_name(grid),
                                               class_name(MIDP_NEW_ARRAY(const char *, 1)),
                                               grid[1][1], text));
}

static midp_status start_app(void *)
{
    use_arrays();
    MIDP_TRY {
        divide(1, 0);
    }
    MIDP_CATCH (midp_arithmetic_exception, e) {
        midp_system_out_println(midp_exception_get_message(e));
    }
    MIDP_END_TRY;
    return MIDP_OK;
}

MIDP_MIDLET(int, .start_app = start_app, .java_rules = true);
