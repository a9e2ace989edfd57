/* The 48-bit linear congruential generator that Java's specification prescribes. */
#include <midp/random.h>

#include "api/cldc/random.h"
#include "core/object.h"
#include "core/reset.h"

#define MULTIPLIER UINT64_C(0x5deece66d)
#define STATE_MASK ((UINT64_C(1) << STATE_BITS) - 1)
enum { INCREMENT = 11, STATE_BITS = 48 };

struct midp_random {
    cb_object object;
    uint64_t state;
    midp_random_callbacks overrides;
    void *self;
};

static const cb_class random_class = {.name = "Random", .java = &midp_random_class};

static struct {
    uint64_t seed;
    uint64_t generators_made;
} run;

void cb_random_reset(void)
{
    run.seed = run.generators_made = 0;
}

void cb_random_use_seed(int64_t seed)
{
    run.seed = (uint64_t)seed;
    run.generators_made = 0;
}

/* Neighbouring seeds give nearly the same first number, so later ones are mixed (SplitMix64). */
static uint64_t derive_seed(uint64_t seed, uint64_t index)
{
    if (index == 0)
        return seed;
    uint64_t mixed = seed + index * UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

midp_random *midp_random_new(void)
{
    return midp_random_new_with_seed((int64_t)derive_seed(run.seed, run.generators_made++));
}

midp_random *midp_random_new_with_seed(int64_t seed)
{
    midp_random *random = cb_object_new(&random_class, sizeof *random);
    if (random)
        midp_random_set_seed(random, seed);
    return random;
}

void midp_random_set_seed(midp_random *random, int64_t seed)
{
    if (CB_CHECK(random, random_class))
        random->state = ((uint64_t)seed ^ MULTIPLIER) & STATE_MASK;
}

void midp_random_set_callbacks(midp_random *random, const midp_random_callbacks *callbacks,
                               void *self)
{
    if (!CB_CHECK(random, random_class))
        return;
    random->overrides = callbacks ? *callbacks : (midp_random_callbacks){0};
    random->self = self;
}

static int advance(midp_random *random, int bits)
{
    random->state = (random->state * MULTIPLIER + INCREMENT) & STATE_MASK;
    return (int)(uint32_t)(random->state >> (STATE_BITS - bits));
}

static int next(midp_random *random, int bits)
{
    return random->overrides.next ? random->overrides.next(random->self, bits)
                                  : advance(random, bits);
}

int midp_random_next(midp_random *random, int bits)
{
    if (!CB_CHECK(random, random_class))
        return 0;
    if (bits < 1 || bits > 32) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "bits must be 1 to 32, not %d", bits);
        return 0;
    }
    return advance(random, bits);
}

int midp_random_next_int(midp_random *random)
{
    return CB_CHECK(random, random_class) ? next(random, 32) : 0;
}

int midp_random_next_int_with_bound(midp_random *random, int n)
{
    if (!CB_CHECK(random, random_class))
        return 0;
    if (n <= 0) {
        CB_FAIL(MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "n must be positive, not %d", n);
        return 0;
    }
    /* The high bits are the more random ones, and a power of two can simply take those. */
    if ((n & (n - 1)) == 0)
        return (int)((int64_t)n * next(random, 31) >> 31);

    /* Draws from the last, incomplete run of n values would favour small results. */
    int bits;
    do
        bits = next(random, 31);
    while ((int64_t)bits - bits % n + n - 1 > INT32_MAX);
    return bits % n;
}

int64_t midp_random_next_long(midp_random *random)
{
    if (!CB_CHECK(random, random_class))
        return 0;
    const uint64_t high = (uint64_t)next(random, 32) << 32;
    return (int64_t)(high + (uint64_t)next(random, 32));
}

float midp_random_next_float(midp_random *random)
{
    return CB_CHECK(random, random_class) ? (float)next(random, 24) * 0x1p-24F : 0;
}

double midp_random_next_double(midp_random *random)
{
    if (!CB_CHECK(random, random_class))
        return 0;
    const int64_t high = (int64_t)next(random, 26) << 27;
    return (double)(high + next(random, 27)) * 0x1p-53;
}
