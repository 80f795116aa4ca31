#include <sched.h>
#include <semaphore.h>
#include <stdatomic.h>

#include "base/pool.h"
#include "support/suite.h"

static sem_t gate;
static atomic_int finished;

static void wait_at_gate(void *unused)
{
    (void)unused;
    sem_wait(&gate);
    finished++;
}

START_TEST(lends_only_idle_threads_and_lets_every_loan_end)
{
    sem_init(&gate, 0, 0);
    Pool *pool = pool_start(2);
    ck_assert_ptr_nonnull(pool);
    ck_assert(pool_lend(pool, wait_at_gate, NULL));
    ck_assert(pool_lend(pool, wait_at_gate, NULL));
    ck_assert(!pool_lend(pool, wait_at_gate, NULL));

    sem_post(&gate);
    while (!pool_lend(pool, wait_at_gate, NULL))
        sched_yield();
    sem_post(&gate);
    sem_post(&gate);
    pool_stop(pool);
    ck_assert_int_eq(finished, 3);
}
END_TEST

TEST_SUITE(pool)
{
    tcase_add_test(tests, lends_only_idle_threads_and_lets_every_loan_end);
}
