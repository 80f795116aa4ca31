/* What the queue makes of forecasts, right and wrong, on a simulated clock. */
#include <stdlib.h>

#include "service/scheduler/simulation.h"
#include "support/random.h"
#include "support/suite.h"

#define MS UINT64_C(1000)
#define SECOND (1000 * MS)

static Simulation *sim;

static void start(void)
{
    sim = simulation_new();
}

static void stop(void)
{
    free(sim);
}

static WorkLeft truthful(const Simulation *simulation, const Work *work)
{
    return forecast_of(simulation, work, work->order.size_us - work->done_us);
}

static WorkLeft nearly_done(const Simulation *simulation, const Work *work)
{
    return forecast_of(simulation, work, 1);
}

static WorkLeft years(const Simulation *simulation, const Work *work)
{
    return forecast_of(simulation, work, UINT64_C(1) << 53);
}

/* Anything from half the truth to twice it, anew at each slice. */
static WorkLeft wavering(const Simulation *simulation, const Work *work)
{
    uint64_t seed = simulation->now_us + (uint64_t)(work - simulation->works);
    uint64_t percent = (uint64_t)random_between(&seed, 50, 200);
    return forecast_of(simulation, work, 1 + (work->order.size_us - work->done_us) * percent / 100);
}

static Forecaster *const forecasters[] = {truthful, wavering, nearly_done, years, NULL};
enum { FORECASTERS = sizeof forecasters / sizeof *forecasters };

static Work *submit(uint64_t client, uint64_t size_us, uint64_t limit_us, Forecaster *forecaster)
{
    return simulation_add(sim,
                          (WorkOrder){client, NULL, size_us, limit_us, .forecaster = forecaster});
}

/* Requests of 4 ms on this many connections, each sent again as soon as it is answered. */
static void start_stream(uint64_t client, int connections, Forecaster *forecaster)
{
    for (int i = 0; i < connections; i++)
        simulation_add(
            sim, (WorkOrder){client, NULL, 4 * MS, .forecaster = forecaster, .repeats = true});
}

/* ---- Good forecasts finish work ---- */

START_TEST(three_times_too_much_work_still_ends_in_proofs)
{
    enum { ONE_BATCH, ONE_CLIENT, MANY_CLIENTS };
    int form = _i % 3;
    Job batch = {0};
    for (uint64_t i = 0; i < 90; i++)
        simulation_add(sim, (WorkOrder){.client = form == MANY_CLIENTS ? i : 0,
                                        .job = form == ONE_BATCH ? &batch : NULL,
                                        .size_us = 20 * MS,
                                        .limit_us = 600 * MS,
                                        .forecaster = forecasters[_i / 3]});
    simulation_run(sim, SECOND);
    ck_assert_int_ge(simulation_finished(sim), 24); /* of 30, if taken in turn */
}
END_TEST

START_TEST(steady_overload_still_ends_in_proofs)
{
    for (uint64_t i = 0; i < 600; i++) {
        submit(_i ? i : 0, 20 * MS, 200 * MS, wavering);
        simulation_run(sim, 10 * MS);
    }
    ck_assert_int_ge(simulation_finished(sim), 300 * 7 / 10);
}
END_TEST

START_TEST(a_search_that_can_finish_goes_before_a_shorter_one_that_cannot)
{
    Work *hopeless = submit(1, 50 * MS, 40 * MS, truthful);
    Work *feasible = submit(1, 80 * MS, 90 * MS, truthful);
    simulation_run(sim, SECOND);
    ck_assert(work_is_finished(feasible));
    ck_assert_uint_ge(hopeless->done_us, 2 * MS);
}
END_TEST

START_TEST(hopeless_searches_share_equally)
{
    for (uint64_t i = 1; i <= 4; i++)
        submit(1, i * 10 * SECOND, 5 * SECOND, truthful);
    simulation_run(sim, 400 * MS);
    for (int i = 0; i < 4; i++)
        ck_assert_uint_ge(sim->works[i].done_us, 99 * MS);
}
END_TEST

START_TEST(a_batch_of_short_items_does_not_hold_up_a_longer_request)
{
    Job batch = {.client_id = 1};
    for (int i = 0; i < 1000; i++)
        simulation_add(sim, (WorkOrder){.job = &batch, .size_us = 2 * MS, .forecaster = truthful});
    Work *single = submit(1, 100 * MS, 250 * MS, truthful);
    simulation_run(sim, 250 * MS);
    ck_assert(work_is_finished(single));
}
END_TEST

/* As a real item: it has no forecast until it has run, and more moves make it longer. */
static WorkLeft truthful_once_tried(const Simulation *simulation, const Work *work)
{
    return work->done_us ? truthful(simulation, work)
                         : (WorkLeft){.max_moves = work->order.size_us < MS ? 7 : 11};
}

START_TEST(an_easy_item_does_not_wait_for_the_harder_ones_before_it)
{
    Job batch = {0};
    WorkOrder order = {0, &batch, 3 * MS, 500 * MS, .forecaster = truthful_once_tried};
    for (int i = 0; i < 500; i++)
        simulation_add(sim, order);
    order.size_us = 100;
    Work *easy = simulation_add(sim, order);
    simulation_run(sim, 10 * MS);
    ck_assert(work_is_finished(easy));
}
END_TEST

START_TEST(a_hopeless_search_is_displaced_first)
{
    Work *held[] = {submit(1, SECOND, 0, truthful), submit(1, SECOND, 500 * MS, truthful),
                    submit(1, 2 * SECOND, 0, truthful)};
    sim->queue.free_places = 3;
    for (int i = 0; i < 3; i++)
        ck_assert(queue_admit(&sim->queue, &held[i]->own_job));
    simulation_run(sim, 100 * MS);
    ck_assert(queue_admit(&sim->queue, &submit(2, MS, 0, NULL)->own_job));
    ck_assert(!held[0]->own_job.stopped && held[1]->own_job.stopped && !held[2]->own_job.stopped);
    ck_assert(queue_admit(&sim->queue, &submit(3, MS, 0, NULL)->own_job));
    ck_assert(!held[0]->own_job.stopped && held[2]->own_job.stopped);
}
END_TEST

/* ---- Wrong forecasts starve nothing ---- */

START_TEST(a_long_search_keeps_a_twentieth_beside_its_clients_stream)
{
    Work *search = submit(1, 10 * SECOND, 20 * SECOND, forecasters[_i % FORECASTERS]);
    start_stream(1, 64, forecasters[_i / FORECASTERS]);
    simulation_run(sim, SECOND);
    uint64_t before_us = search->done_us;
    simulation_run(sim, SECOND);
    ck_assert_uint_ge(search->done_us - before_us, SECOND / 20);
}
END_TEST

/* It is not the oldest, and its rank is the worst, so only the rotation serves it. */
START_TEST(a_short_search_that_is_forecast_to_take_years_still_finishes)
{
    Job batch = {0};
    WorkOrder order = {.job = _i ? &batch : NULL, .size_us = ENDLESS_US, .limit_us = 9 * SECOND};
    simulation_add(sim, order);
    order.forecaster = nearly_done;
    for (int i = 0; i < 8; i++)
        simulation_add(sim, order);
    order.size_us = 5 * MS;
    order.forecaster = years;
    Work *misjudged = simulation_add(sim, order);
    simulation_run(sim, 2 * SECOND);
    ck_assert(work_is_finished(misjudged));
}
END_TEST

START_TEST(a_search_that_is_for_ever_nearly_done_falls_behind)
{
    submit(1, ENDLESS_US, 0, nearly_done);
    Work *honest = submit((uint64_t)_i, 10 * MS, 0, truthful);
    simulation_run(sim, 160 * MS);
    ck_assert(work_is_finished(honest));
}
END_TEST

/* ---- Nor do they let a client take more than its due ---- */

START_TEST(no_client_strays_far_from_its_equal_share)
{
    const int64_t most_us = QUEUE_MAX_DEBT_US + 2 * SIMULATED_SLICE_US;
    start_stream(0, 4, forecasters[_i % FORECASTERS]);
    submit(1, ENDLESS_US, 0, forecasters[_i % FORECASTERS]);
    submit(2, 10 * SECOND, 0, forecasters[_i / FORECASTERS]);
    submit(3, 20 * SECOND, 0, forecasters[_i / FORECASTERS]);
    for (int step = 0; step < 40; step++) {
        simulation_run(sim, 200 * MS);
        for (uint64_t client = 0; client < 4; client++) {
            int64_t lead_us = (int64_t)simulation_client_us(sim, client) - (int64_t)sim->now_us / 4;
            ck_assert_int_le(llabs(lead_us), most_us);
        }
    }
}
END_TEST

START_TEST(a_client_without_a_search_that_can_finish_trades_no_turn)
{
    start_stream(1, 4, nearly_done);
    Work *apart = submit(2, ENDLESS_US, 9 * SECOND, _i ? truthful : NULL);
    simulation_run(sim, 100 * MS);
    ck_assert_uint_eq(apart->done_us, 50 * MS);
}
END_TEST

START_TEST(a_client_that_gives_its_turns_away_still_advances)
{
    submit(1, SECOND, 0, truthful);
    Work *lender = submit(2, 10 * SECOND, 0, truthful);
    simulation_run(sim, 400 * MS);
    ck_assert_uint_ge(lender->done_us, 200 * MS / 40);
    ck_assert_uint_le(lender->done_us, 200 * MS / 10);
}
END_TEST

START_TEST(a_client_in_debt_still_gets_cheap_work_through)
{
    for (uint64_t client = 1; client < 10; client++)
        submit(client, SECOND, 0, truthful);
    Work *borrower = submit(0, 100 * MS, 0, truthful);
    simulation_run(sim, 150 * MS);
    ck_assert(work_is_finished(borrower));
    Work *cheap = submit(0, 50, 0, NULL);
    ck_assert_ptr_eq(simulation_step(sim), cheap);
}
END_TEST

START_TEST(turns_that_were_given_away_come_back)
{
    start_stream(1, 4, truthful);
    Work *lender = submit(2, 100 * MS, 0, truthful);
    simulation_run(sim, 210 * MS); /* equal shares would finish it at 200 ms */
    ck_assert(work_is_finished(lender));
}
END_TEST

TEST_SUITE(queue_forecasts)
{
    tcase_add_checked_fixture(tests, start, stop);
    tcase_add_loop_test(tests, three_times_too_much_work_still_ends_in_proofs, 0, 6);
    tcase_add_loop_test(tests, steady_overload_still_ends_in_proofs, 0, 2);
    tcase_add_test(tests, a_search_that_can_finish_goes_before_a_shorter_one_that_cannot);
    tcase_add_test(tests, hopeless_searches_share_equally);
    tcase_add_test(tests, a_batch_of_short_items_does_not_hold_up_a_longer_request);
    tcase_add_test(tests, an_easy_item_does_not_wait_for_the_harder_ones_before_it);
    tcase_add_test(tests, a_hopeless_search_is_displaced_first);
    tcase_add_loop_test(tests, a_long_search_keeps_a_twentieth_beside_its_clients_stream, 0,
                        FORECASTERS * FORECASTERS);
    tcase_add_loop_test(tests, a_short_search_that_is_forecast_to_take_years_still_finishes, 0, 2);
    tcase_add_loop_test(tests, a_search_that_is_for_ever_nearly_done_falls_behind, 1, 3);
    tcase_add_loop_test(tests, no_client_strays_far_from_its_equal_share, 0,
                        FORECASTERS * FORECASTERS);
    tcase_add_loop_test(tests, a_client_without_a_search_that_can_finish_trades_no_turn, 0, 2);
    tcase_add_test(tests, a_client_that_gives_its_turns_away_still_advances);
    tcase_add_test(tests, a_client_in_debt_still_gets_cheap_work_through);
    tcase_add_test(tests, turns_that_were_given_away_come_back);
}
