#include "solver/arena.h"
#include "support/random.h"
#include "support/suite.h"

enum { UNIT = 64, UNITS = 16 };

static uint8_t memory[UNITS * UNIT];
static Arena arena;

static void make_arena(void)
{
    arena_init(&arena, memory, sizeof memory);
}

START_TEST(only_a_search_that_has_not_run_between_two_requests_loses_its_memory)
{
    Lease holder = {0};
    Lease asker = {0};
    ck_assert(arena_take(&arena, &holder, sizeof memory));
    ck_assert(!arena_take(&arena, &asker, UNIT));
    ck_assert(!arena_take(&arena, &asker, UNIT));
    arena_pause(&arena, &holder);
    ck_assert(!arena_take(&arena, &asker, UNIT));
    ck_assert(arena_resume(&arena, &holder));
    ck_assert(!arena_take(&arena, &asker, UNIT));
    arena_pause(&arena, &holder);
    ck_assert(!arena_take(&arena, &asker, UNIT));

    ck_assert(arena_take(&arena, &asker, UNIT));
    ck_assert(!arena_resume(&arena, &holder));
    ck_assert_ptr_eq(arena_free_end(&arena), memory + UNIT);
}
END_TEST

START_TEST(leases_never_overlap_or_leave_the_arena)
{
    enum { LEASES = 8 };
    Lease leases[LEASES] = {0};
    uint64_t seed = 1;
    int taken = 0;
    for (int step = 0; step < 2000; step++) {
        Lease *lease = &leases[random_between(&seed, 0, LEASES - 1)];
        if (!lease->memory)
            taken += arena_take(&arena, lease, (size_t)random_between(&seed, 1, 6 * UNIT));
        else if (random_next(&seed) % 2)
            arena_pause(&arena, lease);
        else
            arena_give_back(&arena, lease);

        int owners[UNITS] = {0};
        bool sound = true;
        for (lease = leases; lease < leases + LEASES; lease++)
            for (size_t at = 0; lease->memory && at < lease->bytes; at += UNIT) {
                size_t unit = (size_t)(lease->memory - memory + at) / UNIT;
                sound = sound && unit < UNITS && owners[unit]++ == 0;
            }
        ck_assert(sound);
    }
    ck_assert_int_gt(taken, 400);
}
END_TEST

TEST_SUITE(arena)
{
    tcase_add_checked_fixture(tests, make_arena, NULL);
    tcase_add_test(tests, only_a_search_that_has_not_run_between_two_requests_loses_its_memory);
    tcase_add_test(tests, leases_never_overlap_or_leave_the_arena);
}
