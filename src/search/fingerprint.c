/* Two independent NH hashes (Black, Halevi, Krawczyk, Krovetz and Rogaway, "UMAC", 1999), each
 * folded to 64 bits. NH costs one multiplication for 16 cells, and over a random key two given
 * inputs of one length collide with probability at most 2^-64. */
#include "search/fingerprint.h"

/* A bijection in which every input bit affects every output bit. */
static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

void fingerprint_key_init(FingerprintKey *key, uint64_t seed)
{
    for (int word = 0; word < BOARD_MAX_SIDE / WORD_LANES; word++)
        for (int row = 0; row < BOARD_MAX_SIDE; row++)
            for (int hash = 0; hash < 2; hash++)
                key->words[word][row][hash] = mix(seed += UINT64_C(0x9e3779b97f4a7c15));
}

typedef unsigned __int128 Sum;

Fingerprint fingerprint_of(const Grid *grid, const FingerprintKey *key, uint64_t salt)
{
    Sum sums[2] = {0, 0};
    for (int word = 0; word < grid_words(grid); word++) {
        const uint64_t(*keys)[2] = key->words[word];
        for (int row = 0; row < grid->rows; row += 2) {
            uint64_t upper = grid_word(grid, row, word);
            uint64_t lower = row + 1 < grid->rows ? grid_word(grid, row + 1, word) : 0;
            sums[0] += (Sum)(upper + keys[row][0]) * (lower + keys[row + 1][0]);
            sums[1] += (Sum)(upper + keys[row][1]) * (lower + keys[row + 1][1]);
        }
    }
    return (Fingerprint){{mix(mix((uint64_t)sums[0] + salt) + (uint64_t)(sums[0] >> 64)),
                          mix(mix((uint64_t)sums[1] + salt) + (uint64_t)(sums[1] >> 64))}};
}
