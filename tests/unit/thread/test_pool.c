#include <semaphore.h>
#include <stdatomic.h>

#include "support/suite.h"
#include "thread/pool.h"

typedef struct {
    PoolJob job;
    char name;
} Named;

static Pool *pool;
static sem_t gate;
static char order[16];
static atomic_int finished;

static void wait_at_gate(void *unused)
{
    (void)unused;
    sem_wait(&gate);
}

static void record(PoolJob *job, int worker)
{
    ck_assert_int_eq(worker, 0);
    order[finished++] = ((Named *)job)->name;
}

static PoolJob *job(char name)
{
    static Named jobs[26];
    jobs[name - 'a'] = (Named){{record, NULL}, name};
    return &jobs[name - 'a'].job;
}

/* One worker, which is held at the gate so that jobs queue up. */
static void start_held(void)
{
    sem_init(&gate, 0, 0);
    pool = pool_start(&(PoolOptions){1});
    ck_assert_ptr_nonnull(pool);
    ck_assert_int_eq(pool_load(pool).busy, 0);
    ck_assert(pool_lend(pool, wait_at_gate, NULL));
}

static const char *run_the_rest(void)
{
    sem_post(&gate);
    pool_stop(pool);
    return order;
}

START_TEST(runs_jobs_in_order)
{
    start_held();
    pool_submit(pool, job('a'));
    pool_submit_all(pool, (PoolJob *[]){job('b'), job('c')}, 2);
    pool_submit(pool, job('d'));
    ck_assert_str_eq(run_the_rest(), "abcd");
}
END_TEST

START_TEST(submitted_jobs_overtake_deferred_ones)
{
    start_held();
    ck_assert(!pool_is_wanted(pool));
    pool_defer(pool, job('a'));
    pool_defer(pool, job('b'));
    ck_assert(pool_is_wanted(pool));
    pool_submit(pool, job('c'));
    PoolLoad load = pool_load(pool);
    ck_assert(load.busy == 1 && load.submitted == 1 && load.deferred == 2);
    ck_assert_str_eq(run_the_rest(), "cab");
}
END_TEST

START_TEST(never_queues_a_loan)
{
    start_held();
    ck_assert(!pool_lend(pool, wait_at_gate, NULL));
    ck_assert_str_eq(run_the_rest(), "");
}
END_TEST

static bool is_named(const PoolJob *candidate, void *name)
{
    return ((const Named *)candidate)->name == *(char *)name;
}

START_TEST(withdraws_from_any_place)
{
    static const char *const remaining[] = {"bcefdg", "acefdg", "abefdg", "abcefg"};
    start_held();
    for (const char *name = "abc"; *name; name++)
        pool_submit(pool, job(*name));
    pool_defer(pool, job('d'));
    char name = (char)('a' + _i);
    PoolJob *withdrawn = pool_withdraw(pool, is_named, &name);
    ck_assert(withdrawn && is_named(withdrawn, &name) && !withdrawn->next);
    pool_submit(pool, job('e'));
    pool_submit(pool, job('f'));
    pool_defer(pool, job('g'));
    ck_assert_str_eq(run_the_rest(), remaining[_i]);
}
END_TEST

static void count(PoolJob *unused, int worker)
{
    (void)unused;
    finished += worker >= 0 && worker < 4;
}

START_TEST(many_workers_run_each_job_once)
{
    enum { JOBS = 5000, GROUP = 10 };
    static PoolJob jobs[JOBS];
    pool = pool_start(&(PoolOptions){4});
    PoolJob *group[GROUP];
    for (int i = 0; i < JOBS; i++) {
        jobs[i].run = count;
        group[i % GROUP] = &jobs[i];
        if (i % GROUP == GROUP - 1)
            pool_submit_all(pool, group, GROUP);
    }
    pool_stop(pool);
    ck_assert_int_eq(finished, JOBS);
}
END_TEST

TEST_SUITE(pool)
{
    tcase_add_test(tests, runs_jobs_in_order);
    tcase_add_test(tests, submitted_jobs_overtake_deferred_ones);
    tcase_add_test(tests, never_queues_a_loan);
    tcase_add_loop_test(tests, withdraws_from_any_place, 0, 4);
    tcase_add_test(tests, many_workers_run_each_job_once);
}
