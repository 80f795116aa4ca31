/* Shares, due times and places, on a simulated clock. test_forecasts.c has work with forecasts. */
#include <stdlib.h>

#include "service/scheduler/simulation.h"
#include "support/suite.h"

#define SLICE_US ((uint64_t)SIMULATED_SLICE_US)

static Simulation *sim;

static void start(void)
{
    sim = simulation_new();
}

static void stop(void)
{
    free(sim);
}

static Work *submit(uint64_t client)
{
    return simulation_add(sim, (WorkOrder){.client = client, .size_us = ENDLESS_US});
}

static void run_slices(int count)
{
    simulation_run(sim, (uint64_t)count * SLICE_US);
}

static int slices_of(const Work *work)
{
    return (int)(work->done_us / SLICE_US);
}

START_TEST(clients_share_equally_whatever_they_queue)
{
    for (int i = 0; i < 250; i++)
        submit(1);
    Work *second = submit(2);
    Work *third = submit(2 + QUEUE_CLIENTS); /* it would have the same slot */
    run_slices(3000);
    ck_assert_int_eq(slices_of(second), 1000);
    ck_assert_int_eq(slices_of(third), 1000);
}
END_TEST

START_TEST(a_late_client_goes_first_but_has_no_arrears)
{
    submit(1);
    submit(1);
    run_slices(1000);
    Work *late = submit(2);
    ck_assert_ptr_eq(simulation_step(sim), late);
    run_slices(99);
    ck_assert_int_le(abs(slices_of(late) - 50), 5);
}
END_TEST

/* Has the next task take this long, and end. */
static void run_to_end(uint64_t now_us, uint64_t us)
{
    Turn turn = queue_pop(&sim->queue, now_us);
    turn.task = NULL;
    queue_charge(&sim->queue, &turn, us, us);
    queue_close_job(&sim->queue, turn.job);
}

START_TEST(a_client_is_remembered_between_requests)
{
    submit(2);
    Work *steady = submit(1);
    run_to_end(0, 90 * SLICE_US);
    submit(2);
    run_slices(90);
    ck_assert_int_eq(slices_of(steady), 90);
}
END_TEST

START_TEST(more_clients_than_slots_are_all_served)
{
    for (uint64_t i = 0; i < 20; i++)
        submit(i * QUEUE_CLIENTS);
    run_slices(800);
    for (int i = 0; i < 20; i++)
        ck_assert_int_gt(slices_of(&sim->works[i]), 0);
}
END_TEST

START_TEST(without_forecasts_the_least_served_goes_first)
{
    Work *old = submit(1);
    run_slices(160);
    Work *young = submit(1);
    run_slices(160);
    ck_assert_int_ge(slices_of(young), 140);
    run_slices(200);
    ck_assert_int_le(abs(slices_of(old) - slices_of(young)), 2);
}
END_TEST

START_TEST(a_job_of_many_tasks_counts_once)
{
    Job *batch = &submit(1)->own_job;
    for (int i = 1; i < 100; i++)
        simulation_add(sim, (WorkOrder){.job = batch, .size_us = ENDLESS_US});
    Work *single = submit(1);
    run_slices(400);
    ck_assert_int_le(abs(slices_of(single) - 200), 1);
}
END_TEST

START_TEST(a_due_task_goes_out_of_turn_and_its_client_pays)
{
    Work *other = submit(1);
    Work *due = simulation_add(sim, (WorkOrder){2, .size_us = ENDLESS_US, .limit_us = 500});
    submit(2);
    run_to_end(500, 40 * SLICE_US);
    ck_assert(!member_waits(&due->task.member));
    run_slices(40);
    ck_assert_int_eq(slices_of(other), 40);
}
END_TEST

START_TEST(a_stopped_job_goes_first_among_its_clients)
{
    submit(1);
    Work *old = submit(1);
    run_slices(8);
    submit(1);
    queue_stop_job(&sim->queue, &old->own_job);
    ck_assert_ptr_eq(simulation_step(sim), old);
}
END_TEST

static bool admit(uint64_t client)
{
    return queue_admit(&sim->queue, &submit(client)->own_job);
}

START_TEST(a_client_gives_way_only_if_it_has_two_places_more)
{
    sim->queue.free_places = 4;
    for (int i = 0; i < 4; i++)
        ck_assert(admit(1));
    ck_assert(!admit(1));
    ck_assert(admit(2)); /* 4 against 0 */
    ck_assert(admit(2)); /* 3 against 1 */
    ck_assert(!admit(2));
    ck_assert(admit(3));  /* 2 against 0 */
    ck_assert(!admit(3)); /* 2 against 1 */
    ck_assert(admit(4));
    ck_assert(!admit(5)); /* four clients have one each */
    ck_assert_uint_eq(sim->queue.displaced, 4);

    while (sim->queue.length > 0)
        run_to_end(0, 1);
    ck_assert_int_eq(sim->queue.free_places, 4);
    ck_assert_ptr_null(sim->queue.admitted);
}
END_TEST

static WorkLeft unread(const Simulation *simulation, const Work *work)
{
    (void)simulation;
    return (WorkLeft){.unread_bytes = 10 * work->order.size_us};
}

START_TEST(unread_requests_go_first_and_the_smallest_first)
{
    Work *served = submit(1);
    run_slices(1);
    const uint64_t sizes_us[] = {200, 100, 3};
    for (int i = 0; i < 3; i++)
        simulation_add(sim, (WorkOrder){1, .size_us = sizes_us[i], .forecaster = unread});
    for (int i = 3; i >= 0; i--)
        ck_assert_ptr_eq(simulation_step(sim), served + i);
}
END_TEST

START_TEST(a_stream_of_unread_requests_starves_no_search)
{
    Work *search = submit(1);
    for (int i = 0; i < 64; i++)
        simulation_add(sim, (WorkOrder){1, .size_us = 20, .forecaster = unread, .repeats = true});
    simulation_run(sim, 200000);
    ck_assert_uint_ge(search->done_us, 200000 / 20);
}
END_TEST

TEST_SUITE(queue)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_test(tests, clients_share_equally_whatever_they_queue);
    tcase_add_test(tests, a_late_client_goes_first_but_has_no_arrears);
    tcase_add_test(tests, a_client_is_remembered_between_requests);
    tcase_add_test(tests, more_clients_than_slots_are_all_served);
    tcase_add_test(tests, without_forecasts_the_least_served_goes_first);
    tcase_add_test(tests, a_job_of_many_tasks_counts_once);
    tcase_add_test(tests, a_due_task_goes_out_of_turn_and_its_client_pays);
    tcase_add_test(tests, a_stopped_job_goes_first_among_its_clients);
    tcase_add_test(tests, a_client_gives_way_only_if_it_has_two_places_more);
    tcase_add_test(tests, unread_requests_go_first_and_the_smallest_first);
    tcase_add_test(tests, a_stream_of_unread_requests_starves_no_search);
}
