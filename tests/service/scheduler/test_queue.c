/* The scheduler's rules, on a simulated clock. */
#include <stdlib.h>

#include "service/scheduler/queue.h"
#include "support/random.h"
#include "support/suite.h"

enum { SLICE_US = 1000, MAX_WORKS = 300 };

typedef struct {
    Task task; /* first, so that a pointer to it leads back here */
    Job job;
    int slices;
} Work;

static FairQueue *queue;
static Work works[MAX_WORKS];
static int work_count;

static void start(void)
{
    queue = calloc(1, sizeof *queue);
    ck_assert_ptr_nonnull(queue);
    work_count = 0;
}

static void stop(void)
{
    free(queue);
}

static Work *add_task(Job *job)
{
    Work *work = &works[work_count++];
    *work = (Work){.task.job = job ? job : &work->job};
    return work;
}

static Work *open_job(uint64_t client)
{
    Work *work = add_task(NULL);
    work->job.client_id = client;
    queue_open_job(queue, &work->job);
    return work;
}

static Work *submit(uint64_t client)
{
    Work *work = open_job(client);
    queue_push(queue, &work->task);
    return work;
}

/* Returns the last to run. */
static Work *run_slices(int count)
{
    Work *work = NULL;
    for (int i = 0; i < count; i++) {
        work = (Work *)queue_pop(queue, 1);
        work->slices++;
        queue_charge_client(work->task.job, SLICE_US);
        queue_charge_job(work->task.job, &work->task, SLICE_US);
        queue_push(queue, &work->task);
    }
    return work;
}

START_TEST(the_heap_gives_the_least_and_then_the_oldest)
{
    enum { COUNT = 200 };
    static HeapNode nodes[COUNT];
    int inserted_at[COUNT] = {0};
    Heap heap = {0};
    uint64_t seed = 1;
    for (int step = 1; step < 20000; step++) {
        int chosen = (int)random_between(&seed, 0, COUNT - 1);
        if (step % 3 == 0 && heap.first)
            chosen = (int)(heap.first - nodes);
        if (inserted_at[chosen]) {
            heap_remove(&heap, &nodes[chosen]);
        } else {
            nodes[chosen].key = (uint64_t)random_between(&seed, 0, 20);
            heap_insert(&heap, &nodes[chosen]);
        }
        inserted_at[chosen] = inserted_at[chosen] ? 0 : step;
        HeapNode *least = NULL;
        for (int i = 0; i < COUNT; i++)
            if (inserted_at[i] &&
                (!least || nodes[i].key < least->key ||
                 (nodes[i].key == least->key && inserted_at[i] < inserted_at[least - nodes])))
                least = &nodes[i];
        if (heap.first != least)
            ck_abort_msg("wrong first node at step %d", step);
    }
}
END_TEST

START_TEST(clients_share_equally_whatever_they_queue)
{
    for (int i = 0; i < 250; i++)
        submit(1);
    Work *second = submit(2);
    Work *third = submit(2 + QUEUE_CLIENTS); /* it would have the same slot */
    run_slices(3000);
    ck_assert_int_eq(second->slices, 1000);
    ck_assert_int_eq(third->slices, 1000);
    ck_assert_int_eq(works[0].slices, 4);
}
END_TEST

START_TEST(a_late_client_goes_first_but_has_no_arrears)
{
    submit(1);
    run_slices(1000);
    Work *late = submit(2);
    ck_assert_ptr_eq(run_slices(1), late);
    run_slices(99);
    ck_assert_int_le(abs(late->slices - 50), 2);
}
END_TEST

START_TEST(a_client_keeps_its_debt_between_requests)
{
    Work *steady = submit(1);
    Work *costly = open_job(2);
    queue_charge_client(&costly->job, 90 * (uint64_t)SLICE_US);
    queue_close_job(queue, &costly->job);
    submit(2);
    run_slices(90);
    ck_assert_int_eq(steady->slices, 90);
}
END_TEST

START_TEST(more_clients_than_slots_are_all_served)
{
    for (uint64_t i = 0; i < 20; i++)
        submit(i * QUEUE_CLIENTS);
    run_slices(800);
    for (int i = 0; i < 20; i++)
        ck_assert_int_gt(works[i].slices, 0);
}
END_TEST

START_TEST(within_a_client_the_least_served_goes_first)
{
    Work *old = submit(1);
    run_slices(50);
    Work *young = submit(1);
    run_slices(50);
    ck_assert_int_eq(young->slices, 50);
    run_slices(20);
    ck_assert_int_eq(old->slices, 60);
}
END_TEST

START_TEST(a_job_of_many_tasks_counts_once)
{
    Work *batch = submit(1);
    for (int i = 1; i < 100; i++)
        queue_push(queue, &add_task(&batch->job)->task);
    Work *single = submit(1);
    run_slices(400);
    ck_assert_int_eq(single->slices, 200);
    ck_assert_int_eq(batch->slices, 2);
}
END_TEST

START_TEST(a_due_task_goes_out_of_turn)
{
    Work *served = open_job(1);
    queue_charge_client(&served->job, 1000000);
    served->task.due_us = 500;
    queue_push(queue, &served->task);
    Work *fresh = submit(2);
    ck_assert_ptr_eq(run_slices(1), fresh);
    ck_assert_ptr_eq(queue_pop(queue, 500), &served->task);
    ck_assert_ptr_eq(queue_pop(queue, 500), &fresh->task);
    ck_assert_ptr_null(queue_pop(queue, 500));
}
END_TEST

START_TEST(a_stopped_job_goes_first_among_its_clients)
{
    Work *old = submit(1);
    run_slices(50);
    submit(1);
    run_slices(1);
    queue_stop_job(queue, &old->job);
    ck_assert_ptr_eq(run_slices(1), old);
}
END_TEST

START_TEST(the_client_with_the_most_places_gives_way)
{
    queue->free_places = 4;
    for (int i = 0; i < 4; i++)
        ck_assert(queue_admit(queue, &open_job(1)->job));
    queue_charge_job(&works[2].job, NULL, SLICE_US);
    ck_assert(!queue_admit(queue, &open_job(1)->job));

    ck_assert(queue_admit(queue, &open_job(2)->job));
    ck_assert(works[2].job.stopped && !works[2].job.admitted);
    ck_assert(queue_admit(queue, &open_job(2)->job));
    ck_assert(!queue_admit(queue, &open_job(2)->job));
    ck_assert(queue_admit(queue, &open_job(3)->job));
    ck_assert(!queue_admit(queue, &open_job(3)->job)); /* it would only swap who has the most */
    ck_assert_uint_eq(queue->displaced, 3);

    for (int i = 0; i < work_count; i++)
        queue_close_job(queue, &works[i].job);
    ck_assert_int_eq(queue->free_places, 4);
    ck_assert_ptr_null(queue->admitted);
}
END_TEST

START_TEST(among_new_jobs_the_smaller_goes_first)
{
    Work *served = submit(1);
    run_slices(1);
    const size_t sizes[] = {1 << 20, 1200, 30};
    for (int i = 0; i < 3; i++) {
        Work *work = add_task(NULL);
        work->job = (Job){.client_id = 1, .bytes = sizes[i]};
        queue_open_job(queue, &work->job);
        queue_push(queue, &work->task);
    }
    for (int i = 3; i >= 0; i--)
        ck_assert_ptr_eq(run_slices(1), served + i);
}
END_TEST

START_TEST(a_ranked_job_keeps_its_rank_as_it_runs)
{
    Work *ranked = submit(1);
    ranked->task.ranked = true;
    ranked->task.rank_us = 5 * SLICE_US / 2;
    Work *other = submit(1);
    run_slices(20);
    ck_assert_int_eq(other->slices, 3);
}
END_TEST

TEST_SUITE(queue)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, the_heap_gives_the_least_and_then_the_oldest);
    tcase_add_test(tests, clients_share_equally_whatever_they_queue);
    tcase_add_test(tests, a_late_client_goes_first_but_has_no_arrears);
    tcase_add_test(tests, a_client_keeps_its_debt_between_requests);
    tcase_add_test(tests, more_clients_than_slots_are_all_served);
    tcase_add_test(tests, within_a_client_the_least_served_goes_first);
    tcase_add_test(tests, a_job_of_many_tasks_counts_once);
    tcase_add_test(tests, a_due_task_goes_out_of_turn);
    tcase_add_test(tests, a_stopped_job_goes_first_among_its_clients);
    tcase_add_test(tests, the_client_with_the_most_places_gives_way);
    tcase_add_test(tests, among_new_jobs_the_smaller_goes_first);
    tcase_add_test(tests, a_ranked_job_keeps_its_rank_as_it_runs);
}
