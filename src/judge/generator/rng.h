/* Seeded random numbers that are the same on every platform. C does not say in which order
 * arguments and operands are evaluated, so draw at most once in a statement. */
#ifndef JUDGE_GENERATOR_RNG_H
#define JUDGE_GENERATOR_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t key;
    uint64_t draws;
} Rng;

/* MurmurHash3's finaliser: every bit of the result depends on every bit of the value. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 33)) * UINT64_C(0xff51afd7ed558ccd);
    value = (value ^ (value >> 33)) * UINT64_C(0xc4ceb9fe1a85ec53);
    return value ^ (value >> 33);
}

/* The streams of one seed are unrelated to each other. */
static inline Rng rng_new(uint64_t seed, uint64_t stream)
{
    return (Rng){scramble(scramble(~seed) + stream), 0};
}

/* Both ends included. */
static inline int rng_between(Rng *rng, int low, int high)
{
    uint64_t value = scramble(rng->key + scramble(++rng->draws));
    return low + (int)(value % (uint64_t)(high - low + 1));
}

#endif
