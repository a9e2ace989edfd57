/*
 * MathFP's arithmetic. Games depend on its exact rounding, so every step here is deliberate, even
 * where a wider integer would give a better answer.
 */
#include "api/kit/fixed.h"
#include "core/error.h"

enum {
    HALF_PI = 6434,
    LN_2 = 2839,
    DEGREES_PER_RADIAN = 234682,
    QUARTER_TURN = 90 * FP_ONE, /* in degrees */
    SQRT_STEPS = 16,
    LOG_TERMS = 19
};

/* Stands in for an exception: it keeps the first failure of a calculation, which then runs on. */
typedef struct {
    const char *reason;
} fault;

static int fail(fault *f, const char *reason)
{
    if (!f->reason)
        f->reason = reason;
    return 0;
}

static int conclude(const char *function, const fault *f, int result)
{
    if (!f->reason)
        return result;
    cb_fail(function, MIDP_ARITHMETIC_EXCEPTION, "%s", f->reason);
    return 0;
}

static int negate_if(bool negative, int64_t value)
{
    return cb_wrap_int(negative ? -value : value);
}

/* How many low bits both operands give up, so that the original's 32 bits were enough. */
static int scale_of(int a, int b)
{
    const int64_t bits = cb_magnitude(a) | cb_magnitude(b);
    int scale = 0;
    while (scale < 6 && bits >= 1 << (19 + 2 * scale))
        scale++;
    return scale;
}

static int multiply(fault *f, int a, int b)
{
    if ((a & FP_FRACTION) == 0)
        return cb_wrap_int((int64_t)(a >> FP_BITS) * b);
    if ((b & FP_FRACTION) == 0)
        return cb_wrap_int((int64_t)a * (b >> FP_BITS));
    const int scale = scale_of(a, b);
    const int64_t product = (cb_magnitude(a) >> scale) * (cb_magnitude(b) >> scale);
    const int result = cb_wrap_int(product >> (FP_BITS - scale) << scale);
    return result < 0 ? fail(f, "overflow") : negate_if((a < 0) != (b < 0), result);
}

static int divide(fault *f, int a, int b)
{
    if (b != 0 && (b & FP_FRACTION) == 0)
        return cb_wrap_int((int64_t)a / (b >> FP_BITS));
    const int scale = scale_of(a, b);
    const int64_t dividend = cb_magnitude(a) >> scale << (FP_BITS - scale);
    const int64_t divisor = cb_magnitude(b) >> scale;
    if (divisor == 0)
        return fail(f, "division by zero");
    return negate_if((a < 0) != (b < 0), dividend / divisor << scale);
}

static int square_root(fault *f, int x)
{
    if (x <= 0)
        return x < 0 ? fail(f, "bad input: the root of a negative number") : 0;
    int guess = midp_mathfp_add(x, FP_ONE) >> 1;
    for (int i = 0; i < SQRT_STEPS; i++)
        guess = midp_mathfp_add(guess, divide(f, x, guess)) >> 1;
    return guess < 0 ? fail(f, "overflow") : guess;
}

/* Horner's rule, highest power first. */
static int polynomial(fault *f, int x, const int *coefficients, int count)
{
    int sum = 0;
    for (int i = 0; i < count; i++)
        sum = multiply(f, sum, x) + coefficients[i];
    return sum;
}

static int sine(fault *f, int angle)
{
    int degrees = multiply(f, angle, DEGREES_PER_RADIAN) % (4 * QUARTER_TURN);
    if (degrees < 0)
        degrees += 4 * QUARTER_TURN;
    if (degrees >= 3 * QUARTER_TURN)
        degrees -= 4 * QUARTER_TURN;
    else if (degrees >= QUARTER_TURN)
        degrees = 2 * QUARTER_TURN - degrees;
    const int quarters = degrees / 90;
    const int square = multiply(f, quarters, quarters);
    return multiply(f, polynomial(f, square, (const int[]){-18, 326, -2646, HALF_PI}, 4), quarters);
}

static int cosine(fault *f, int angle)
{
    return sine(f, midp_mathfp_sub(HALF_PI, angle));
}

static int tangent(fault *f, int angle)
{
    const int rise = sine(f, angle);
    return divide(f, rise, cosine(f, angle));
}

static int cotangent(fault *f, int angle)
{
    const int run = cosine(f, angle);
    return divide(f, run, sine(f, angle));
}

static int arc_sine(fault *f, int x)
{
    if (cb_magnitude(x) > FP_ONE)
        return fail(f, "bad input: not in -1.0..1.0");
    const int size = midp_mathfp_abs(x);
    const int factor = polynomial(f, size, (const int[]){35, -146, 347, -877, HALF_PI}, 5);
    return negate_if(x < 0, HALF_PI - multiply(f, square_root(f, FP_ONE - size), factor));
}

static int arc_cosine(fault *f, int x)
{
    return HALF_PI - arc_sine(f, x);
}

static int arc_tangent(fault *f, int x)
{
    return arc_sine(f, divide(f, x, square_root(f, midp_mathfp_add(FP_ONE, multiply(f, x, x)))));
}

static int faulty_arc_tangent2(fault *f, int y, int x)
{
    if (x > 0)
        return arc_tangent(f, divide(f, y, x));
    if (x < 0)
        return -MIDP_MATHFP_PI - arc_tangent(f, midp_mathfp_abs(divide(f, y, x)));
    return y == 0 ? fail(f, "bad input: (0, 0) has no angle") : HALF_PI;
}

static int times_power(fault *f, int result, int base, int64_t count)
{
    for (; count > 0 && !f->reason; count--)
        result = multiply(f, result, base);
    return result;
}

static int exponential(fault *f, int x)
{
    static const int powers_of_e[] = {FP_ONE, MIDP_MATHFP_E, 30266, 82270, 223636};
    const int64_t whole = cb_magnitude(x) >> FP_BITS;
    const int fraction = (int)(cb_magnitude(x) & FP_FRACTION);
    int result = times_power(f, FP_ONE, powers_of_e[4], whole / 4);
    result = multiply(f, result, powers_of_e[whole % 4]);

    int series = 0;
    for (int i = 1, factorial = 1, power = FP_ONE; factorial <= power; factorial *= i++) {
        series += power / factorial;
        power = multiply(f, power, fraction);
    }
    result = multiply(f, result, series);
    return x < 0 ? divide(f, FP_ONE, result) : result;
}

static int logarithm(fault *f, int x)
{
    if (x <= 0)
        return fail(f, "bad input: the logarithm of a number that is not positive");
    if (x < FP_ONE)
        return -logarithm(f, divide(f, FP_ONE, x));
    int sum = 0;
    for (; x >= 2 * FP_ONE; x >>= 1)
        sum += LN_2;
    for (int i = 1, power = FP_ONE; i <= LOG_TERMS; i++) {
        power = multiply(f, power, x - FP_ONE);
        sum += i % 2 ? power / i : -(power / i);
    }
    return sum;
}

static int raise_to(fault *f, int base, int exponent)
{
    const int fraction = (int)(cb_magnitude(exponent) & FP_FRACTION);
    int result = times_power(f, FP_ONE, base, cb_magnitude(exponent) >> FP_BITS);
    if (result < 0)
        return fail(f, "overflow");
    if (base == 0)
        result = 0;
    else
        result = multiply(f, result, exponential(f, multiply(f, logarithm(f, base), fraction)));
    return exponent < 0 ? divide(f, FP_ONE, result) : result;
}

static int unary(const char *function, int (*operation)(fault *, int), int x)
{
    fault f = {NULL};
    return conclude(function, &f, operation(&f, x));
}

static int binary(const char *function, int (*operation)(fault *, int, int), int a, int b)
{
    fault f = {NULL};
    return conclude(function, &f, operation(&f, a, b));
}

int midp_mathfp_to_fp(int whole)
{
    return cb_wrap_int((int64_t)whole * FP_ONE);
}

int midp_mathfp_to_int(int x)
{
    return negate_if(x < 0, cb_wrap_int(cb_magnitude(x) + FP_ONE / 2) >> FP_BITS);
}

int midp_mathfp_add(int a, int b)
{
    return cb_wrap_int((int64_t)a + b);
}

int midp_mathfp_sub(int a, int b)
{
    return cb_wrap_int((int64_t)a - b);
}

int midp_mathfp_abs(int x)
{
    return cb_wrap_int(cb_magnitude(x));
}

int midp_mathfp_min(int a, int b)
{
    return a < b ? a : b;
}

int midp_mathfp_max(int a, int b)
{
    return a > b ? a : b;
}

int midp_mathfp_mul(int a, int b)
{
    return binary(__func__, multiply, a, b);
}

int midp_mathfp_div(int a, int b)
{
    return binary(__func__, divide, a, b);
}

int midp_mathfp_sqrt(int x)
{
    return unary(__func__, square_root, x);
}

int midp_mathfp_sin(int angle)
{
    return unary(__func__, sine, angle);
}

int midp_mathfp_cos(int angle)
{
    return unary(__func__, cosine, angle);
}

int midp_mathfp_tan(int angle)
{
    return unary(__func__, tangent, angle);
}

int midp_mathfp_cot(int angle)
{
    return unary(__func__, cotangent, angle);
}

int midp_mathfp_asin(int x)
{
    return unary(__func__, arc_sine, x);
}

int midp_mathfp_acos(int x)
{
    return unary(__func__, arc_cosine, x);
}

int midp_mathfp_atan(int x)
{
    return unary(__func__, arc_tangent, x);
}

int midp_mathfp_atan2(int y, int x)
{
    return binary(__func__, faulty_arc_tangent2, y, x);
}

int midp_mathfp_exp(int x)
{
    return unary(__func__, exponential, x);
}

int midp_mathfp_log(int x)
{
    return unary(__func__, logarithm, x);
}

int midp_mathfp_pow(int base, int exponent)
{
    return binary(__func__, raise_to, base, exponent);
}
