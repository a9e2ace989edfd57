/* Prints what the headers' constants and Math come to under the compiler that built it. */
#include <midp/midp.h>

/* A game may use the names that <math.h> takes. */
static const int y1 = 3600;

static const double doubles[] = {MIDP_MATH_E,
                                 MIDP_MATH_PI,
                                 MIDP_DOUBLE_MIN_VALUE,
                                 MIDP_DOUBLE_MAX_VALUE,
                                 MIDP_DOUBLE_NAN,
                                 MIDP_DOUBLE_POSITIVE_INFINITY,
                                 MIDP_DOUBLE_NEGATIVE_INFINITY};
static const float floats[] = {MIDP_FLOAT_MIN_VALUE, MIDP_FLOAT_MAX_VALUE, MIDP_FLOAT_NAN,
                               MIDP_FLOAT_POSITIVE_INFINITY, MIDP_FLOAT_NEGATIVE_INFINITY};

static midp_status start_app(void *self)
{
    (void)self;
    midp_print_stream *out = midp_system_out();
    for (size_t i = 0; i < sizeof doubles / sizeof *doubles; i++)
        midp_print_stream_println_double(out, doubles[i]);
    for (size_t i = 0; i < sizeof floats / sizeof *floats; i++)
        midp_print_stream_println_float(out, floats[i]);
    midp_print_stream_println_double(out, midp_math_sin(MIDP_MATH_PI));
    midp_print_stream_println_float(out, midp_math_min_float(0.0F, midp_float_parse_float("-0")));

    int64_t hash = 0;
    for (int tenths = 0; tenths < y1; tenths++) {
        const double angle = midp_math_to_radians(tenths / 10.0);
        const double results[] = {midp_math_sin(angle), midp_math_cos(angle), midp_math_tan(angle),
                                  midp_math_sqrt(angle)};
        for (int i = 0; i < 4; i++)
            hash =
                midp_long_add(midp_long_mul(hash, 31), midp_double_double_to_long_bits(results[i]));
    }
    midp_print_stream_println_long(out, hash);

    midp_print_stream_print_char(midp_system_err(), 0xd83d);
    midp_print_stream_println_char(midp_system_err(), 0xde00);
    midp_notify_destroyed();
    return MIDP_OK;
}

MIDP_MIDLET(int, .start_app = start_app);
