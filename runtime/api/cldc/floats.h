/* Floats and doubles taken apart and put together in integers, which no target does its own way. */
#ifndef CB_CLDC_FLOATS_H
#define CB_CLDC_FLOATS_H

#include <midp/floats.h>

typedef struct {
    int precision;      /* in bits, with the leading one that is not stored */
    int least_exponent; /* the least number above zero is 2 to this power */
} cb_float_format;

#define CB_FLOAT_FORMAT ((cb_float_format){24, -149})
#define CB_DOUBLE_FORMAT ((cb_float_format){53, -1074})

/* The number significand * 2^exponent. */
typedef struct {
    uint64_t significand;
    int exponent;
} cb_binary;

/* The size of a finite `value`, where 1 in the significand is one step of that format. */
cb_binary cb_float_split(double value, cb_float_format format);

/*
 * The nearest number with that format's precision; a tie goes to the even one. Past a double's
 * range it is infinity. The significand must have bits to spare, and its lowest must be set if any
 * were lost below it.
 */
double cb_float_round(cb_binary number, cb_float_format format);

#endif
