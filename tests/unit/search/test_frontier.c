#include "search/frontier.h"
#include "support/random.h"
#include "support/suite.h"

enum { MOST = 40 };

/* How many candidates beat this one: by score, or on a tie by coming earlier. */
static size_t place_of(const double *scores, size_t count, size_t index)
{
    size_t place = 0;
    for (size_t other = 0; other < count; other++)
        place += scores[other] > scores[index] || (scores[other] == scores[index] && other < index);
    return place;
}

START_TEST(selection_keeps_the_best_in_their_order)
{
    uint64_t seed = 1;
    uint64_t memory[2][MOST];
    for (int round = 0; round < 300; round++) {
        Frontier from = {(uint8_t *)memory[0], sizeof(Candidate), random_between(&seed, 1, MOST)};
        Frontier to = {(uint8_t *)memory[1], sizeof(Candidate), 0};
        size_t width = random_between(&seed, 1, MOST);
        double scores[MOST];
        double scratch[MOST];
        for (size_t i = 0; i < from.count; i++) {
            scores[i] = random_between(&seed, 0, round % 20);
            frontier_at(&from, i)->step = i;
        }
        frontier_select(&from, scores, scratch, width, &to);
        size_t kept = 0;
        for (size_t i = 0; i < from.count; i++)
            if (place_of(scores, from.count, i) < width)
                ck_assert_uint_eq(frontier_at(&to, kept++)->step, i);
        ck_assert_uint_eq(to.count, kept);
    }
}
END_TEST

TEST_SUITE(frontier)
{
    tcase_add_test(tests, selection_keeps_the_best_in_their_order);
}
