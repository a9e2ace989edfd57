#include <limits.h>
#include <math.h>
#include <string.h>

#include "monkey.h"
#include "support.h"

#define PICK_FROM(array) (array)[pick_below(CB_COUNT(array))]

static uint64_t state;
static int wild_percent; /* of the arguments of the call that is being put together */

void seed_monkey(uint64_t seed)
{
    state = seed;
    wild_percent = 0;
}

int pick_below(int limit)
{
    return test_random_between(&state, 0, limit - 1);
}

static void call(const api_function *function, int percent)
{
    const int outer = wild_percent;
    wild_percent = percent;
    MIDP_TRY {
        function->call();
    }
    MIDP_CATCH (midp_throwable, refusal) {
    }
    MIDP_END_TRY;
    wild_percent = outer;
}

void call_tamely(const api_function *function)
{
    call(function, 0);
}

void call_wildly(const api_function *function)
{
    static const int percents[] = {0, 10, 30, 70};
    call(function, PICK_FROM(percents));
}

bool pick_wild(void)
{
    return pick_below(100) < wild_percent;
}

/* Rarer than a wild number, since it is refused at the door. */
bool pick_null(void)
{
    return pick_wild() && pick_below(4) == 0;
}

bool pick_bool(void)
{
    return pick_below(2);
}

static int pick_wild_int(void)
{
    static const int edges[] = {INT_MIN, INT_MIN + 1, -(1 << 30), -65536,      -100,   -2,
                                -1,      0,           100,        255,         256,    32768,
                                46341,   65536,       1 << 30,    INT_MAX - 1, INT_MAX};
    return pick_below(8) ? PICK_FROM(edges) : (int)test_random(&state);
}

int pick_int(void)
{
    static const int limits[] = {1, 2, 2, 4, 4, 20};
    return pick_wild() ? pick_wild_int() : pick_below(PICK_FROM(limits));
}

/* Powers of two, so that frames and tiles divide their images. */
int pick_extent(void)
{
    return pick_wild() ? pick_wild_int() : 1 << pick_below(6);
}

int pick_constant(const int *constants, int count)
{
    return pick_wild() || pick_below(4) == 0 ? pick_int() : constants[pick_below(count)];
}

int64_t pick_long(void)
{
    static const int64_t edges[] = {INT64_MIN,        INT64_MIN + 1, INT64_C(1) << 32,
                                    INT64_MAX / 1000, INT64_MAX / 2, INT64_MAX - 1,
                                    INT64_MAX};
    return pick_wild() && pick_bool() ? PICK_FROM(edges) : pick_int();
}

uint16_t pick_char(void)
{
    static const uint16_t odd[] = {0, '\n', 0xe9, 0x4e2d, 0xd83d, 0xde00, 0xffff};
    return pick_wild() ? PICK_FROM(odd) : (uint16_t)('0' + pick_below(64));
}

double pick_double(void)
{
    static const double edges[] = {NAN, INFINITY, -INFINITY, 1e30, -1e30, -0.0};
    return pick_wild() ? PICK_FROM(edges) : pick_int() / 3.0;
}

size_t pick_small_size(void)
{
    return pick_wild() ? (size_t)pick_below(9) : 4;
}

size_t pick_size(void)
{
    return pick_wild() ? SIZE_MAX >> pick_below(34) : pick_small_size();
}

midp_box pick_box(void)
{
    midp_box box = {.x = pick_int()};
    box.y = pick_int();
    box.width = pick_extent();
    box.height = pick_extent();
    return box;
}

midp_circle pick_circle(void)
{
    const midp_box box = pick_box();
    return (midp_circle){box.x, box.y, box.width};
}

static const char *long_text(void)
{
    static char text[1500];
    memset(text, 'W', sizeof text - 1);
    return text;
}

const char *pick_text(void)
{
    static const char *const tame[] = {
        "a",
        "12",
        "-1.5",
        "Two words\nand a line",
        "UTF-8",
        "UTF-16",
        "VolumeControl",
        "ToneControl",
        "device://tone",
        "audio/midi",
        "microedition.platform",
        "/png/palette.png",
        "sound/two-tracks.mid",
        "sound/pcm-8.wav",
        "sound/tones.jts",
    };
    static const char *const wild[] = {
        "",
        " ",
        "\n\n",
        "%s%n",
        "../..",
        "/",
        "-",
        "99999999999999999999",
        "-2147483648",
        "\xff\xc3",
        "\xc0\x80",
        "\xed\xa0\xbd",
        "\xf0\x9f\x98\x80",
        "\xe4\xb8\xad\t\r",
        "nothing://",
    };
    if (pick_null())
        return NULL;
    if (!pick_wild())
        return PICK_FROM(tame);
    if (pick_below(3) == 0)
        return pick_of_kind(KIND_TEXT);
    return pick_below(16) ? PICK_FROM(wild) : long_text();
}

midp_class *pick_class(void)
{
    static midp_class own = {.name = "Own", .size = 40};
    static midp_class sprite = {.name = "OwnSprite", .base = &midp_sprite_class, .size = 16};
    static midp_class *const classes[] = {&own,
                                          &sprite,
                                          &midp_object_class,
                                          &midp_string_class,
                                          &midp_class_class,
                                          &midp_int_element,
                                          &midp_integer_class,
                                          &midp_io_exception_class,
                                          &midp_layer_class,
                                          &midp_player_class,
                                          &midp_runnable_class};
    return pick_null() ? NULL : PICK_FROM(classes);
}
