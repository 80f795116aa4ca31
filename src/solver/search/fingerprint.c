/* Two independent NH hashes (Black, Halevi, Krawczyk, Krovetz and Rogaway, "UMAC", 1999), each
 * folded to 64 bits. NH costs one multiplication for 128 bits, and over a random key two given
 * inputs of one length collide with probability at most 2^-64. */
#include "solver/search/fingerprint.h"

/* A bijection in which every input bit affects every output bit. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

void fingerprint_key_init(FingerprintKey *key, uint64_t seed)
{
    for (int plane = 0; plane < MAX_PLANES; plane++)
        for (int word = 0; word < BOARD_MAX_SIDE; word++)
            for (int hash = 0; hash < 2; hash++)
                key->words[plane][word][hash] = mix(seed += UINT64_C(0x9e3779b97f4a7c15));
}

typedef unsigned __int128 Sum;

Fingerprint fingerprint_of(const Bitboard *board, const FingerprintKey *key)
{
    Sum sums[2] = {0, 0};
    int words = bitboard_words(board->lines, board->lane_width);
    for (int plane = 0; plane < board->planes; plane++) {
        const uint64_t *bits = board->codes[plane].lanes64;
        const uint64_t(*keys)[2] = key->words[plane];
        for (int word = 0; word < words; word += 2) {
            sums[0] += (Sum)(bits[word] + keys[word][0]) * (bits[word + 1] + keys[word + 1][0]);
            sums[1] += (Sum)(bits[word] + keys[word][1]) * (bits[word + 1] + keys[word + 1][1]);
        }
    }
    /* The same words are another board in other lanes, or at the other wall. */
    uint64_t layout = 2 * (uint64_t)board->lane_width + board->wall;
    return (Fingerprint){{mix(mix((uint64_t)sums[0] + layout) + (uint64_t)(sums[0] >> 64)),
                          mix(mix((uint64_t)sums[1] + layout) + (uint64_t)(sums[1] >> 64))}};
}
