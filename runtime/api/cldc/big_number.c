#include "api/cldc/big_number.h"

#include <string.h>

static uint32_t word_at(const cb_big *n, int index)
{
    return index < n->count ? n->words[index] : 0;
}

void cb_big_set(cb_big *n, uint64_t value)
{
    for (n->count = 0; value; value >>= 32)
        n->words[n->count++] = (uint32_t)value;
}

void cb_big_multiply_add(cb_big *n, uint32_t factor, uint32_t addend)
{
    uint64_t carry = addend;
    for (int i = 0; i < n->count; i++, carry >>= 32) {
        carry += (uint64_t)n->words[i] * factor;
        n->words[i] = (uint32_t)carry;
    }
    if (carry)
        n->words[n->count++] = (uint32_t)carry;
}

void cb_big_scale(cb_big *n, int twos, int fives)
{
    while (fives > 0) {
        uint32_t factor = 1;
        for (; fives > 0 && factor <= UINT32_MAX / 5; fives--)
            factor *= 5;
        cb_big_multiply_add(n, factor, 0);
    }
    if (twos <= 0 || n->count == 0)
        return;
    cb_big_multiply_add(n, UINT32_C(1) << twos % 32, 0);
    const int whole_words = twos / 32;
    memmove(n->words + whole_words, n->words, (size_t)n->count * sizeof *n->words);
    memset(n->words, 0, (size_t)whole_words * sizeof *n->words);
    n->count += whole_words;
}

void cb_big_add(cb_big *n, const cb_big *other)
{
    uint64_t carry = 0;
    int i = 0;
    for (; i < n->count || i < other->count || carry; i++, carry >>= 32) {
        carry += (uint64_t)word_at(n, i) + word_at(other, i);
        n->words[i] = (uint32_t)carry;
    }
    n->count = i;
}

/* The difference must not be negative. */
static void subtract(cb_big *n, const cb_big *other)
{
    uint64_t borrow = 0;
    for (int i = 0; i < n->count; i++) {
        const uint64_t difference = (uint64_t)n->words[i] - word_at(other, i) - borrow;
        n->words[i] = (uint32_t)difference;
        borrow = difference >> 63;
    }
    while (n->count > 0 && n->words[n->count - 1] == 0)
        n->count--;
}

int cb_big_compare(const cb_big *a, const cb_big *b)
{
    if (a->count != b->count)
        return a->count - b->count;
    for (int i = a->count - 1; i >= 0; i--)
        if (a->words[i] != b->words[i])
            return a->words[i] < b->words[i] ? -1 : 1;
    return 0;
}

int cb_big_bit_length(const cb_big *n)
{
    return n->count ? 32 * n->count - __builtin_clz(n->words[n->count - 1]) : 0;
}

uint64_t cb_big_low_bits(const cb_big *n)
{
    return (uint64_t)word_at(n, 1) << 32 | word_at(n, 0);
}

int cb_big_take_quotient(cb_big *n, const cb_big *divisor)
{
    int quotient = 0;
    for (; cb_big_compare(n, divisor) >= 0; quotient++)
        subtract(n, divisor);
    return quotient;
}
