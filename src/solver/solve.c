/* One call of maxtile_solve: from options to tasks, and from their plans to results. */
#include "solver/public_board.h"
#include "solver/solver.h"
#include "thread/clock.h"

static bool read_options(const maxtile_options *given, maxtile_options *options)
{
    *options = (maxtile_options)MAXTILE_OPTIONS_INIT;
    return read_sized_struct(options, given, offsetof(maxtile_options, context) + sizeof(void *)) &&
           options->max_moves >= MAXTILE_UNLIMITED && options->max_moves <= MAXTILE_MAX_MOVES &&
           options->time_limit_ms >= 0;
}

static void set_tasks(maxtile_solver *solver, const Board *board)
{
    const maxtile_options *options = &solver->options;
    Puzzle puzzle = {
        .board = *board,
        .max_moves = options->max_moves == MAXTILE_UNLIMITED ? UNLIMITED_MOVES : options->max_moves,
        .target = options->target ? rank_within(options->target - 1) + 1 : MAX_RANK + 1,
        .shortest = options->shortest};
    solver->tasks[0].in_use = true;
    plan_init(&solver->tasks[0].plan, &puzzle, solver->tasks[0].path);

    puzzle.max_moves--;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        Task *task = &solver->tasks[1 + direction];
        task->in_use = options->first_moves && options->max_moves != 0;
        if (!task->in_use)
            continue;
        puzzle.board.ranks = memcpy(task->ranks, board->ranks, (size_t)board_cells(board));
        task->in_use = board_slide(&puzzle.board, direction, NULL, NULL);
        task->opening_moves = 1;
        task->path[0] = (uint8_t)direction;
        plan_init(&task->plan, &puzzle, task->path + 1);
    }
}

/* An opening can do no better than the whole puzzle, and the whole no worse than an opening. */
static void pool_knowledge(Task *tasks)
{
    Plan *whole = &tasks[0].plan;
    for (Task *task = tasks + 1; task < tasks + TASKS; task++) {
        Plan *opening = &task->plan;
        if (!task->in_use)
            continue;
        if (opening->ceiling > whole->ceiling)
            opening->ceiling = whole->ceiling;
        if (opening->best.rank > whole->best.rank && whole->best.rank < whole->puzzle.target) {
            whole->best =
                (Line){whole->best.path, 1 + opening->best.length, opening->best.rank, false};
            memcpy(whole->best.path, task->path, (size_t)whole->best.length);
        }
    }
}

static bool is_open(const Task *task)
{
    return task->in_use && !plan_is_finished(&task->plan);
}

/* Gives each open task an equal share of the time, and passes on what it does not use. */
static void pursue_tasks(maxtile_solver *solver)
{
    for (int index = 0; index < TASKS && !solver->watch.expired; index++) {
        if (!is_open(&solver->tasks[index]))
            continue;
        int shares = 0;
        for (int later = index; later < TASKS; later++)
            shares += is_open(&solver->tasks[later]);
        watch_share(&solver->watch, shares);
        plan_pursue(&solver->tasks[index].plan, &solver->workshop, &solver->watch.meter);
        pool_knowledge(solver->tasks);
    }
}

static maxtile_status status_of(const Plan *plan)
{
    if (plan->best.rank >= plan->puzzle.target)
        return MAXTILE_TARGET_REACHED;
    return plan->best.rank == plan->ceiling ? MAXTILE_OPTIMAL : MAXTILE_TIME_LIMIT;
}

static const maxtile_result *publish(maxtile_solver *solver)
{
    uint64_t solve_us = clock_now_us() - solver->started_us;
    maxtile_result *whole = &solver->tasks[0].result;
    for (int index = 0; index < TASKS; index++) {
        Task *task = &solver->tasks[index];
        const Plan *plan = &task->plan;
        if (!task->in_use)
            continue;
        task->result =
            (maxtile_result){.max_tile = rank_to_tile(plan->best.rank),
                             .upper_bound = rank_to_tile(plan->ceiling),
                             .path = task->path,
                             .path_length = (size_t)task->opening_moves + plan->best.length,
                             .status = status_of(plan),
                             .shortest = plan->best.canonical,
                             .finished = plan_is_finished(plan),
                             .nodes = solver->watch.meter.nodes,
                             .solve_us = solve_us,
                             .threads = solver->workshop.crew.most_at_once,
                             .kernel = solver->workshop.kernel->name};
        if (index > 0) {
            whole->first_moves[index - 1] = &task->result;
            whole->finished &= task->result.finished;
        }
    }
    return whole;
}

static bool ask_caller(void *context)
{
    maxtile_solver *solver = context;
    return solver->options.keep_going(solver->options.context, publish(solver));
}

static void start_watch(maxtile_solver *solver)
{
    const maxtile_options *options = &solver->options;
    uint64_t limit_us = (uint64_t)options->time_limit_ms * 1000;
    uint64_t left_us = limit_us > options->spent_us ? limit_us - options->spent_us : 0;
    solver->started_us = clock_now_us();
    WatchOptions limits = {.deadline_us = limit_us ? solver->started_us + left_us : UINT64_MAX,
                           .max_nodes = options->max_nodes ? options->max_nodes : UINT64_MAX,
                           .keep_going = options->keep_going ? ask_caller : NULL,
                           .context = solver};
    watch_start(&solver->watch, &limits, solver->started_us);
}

maxtile_error maxtile_solve(maxtile_solver *solver, const maxtile_board *board,
                            const maxtile_options *options, const maxtile_result **result)
{
    *result = NULL;
    if (!read_options(options, &solver->options))
        return MAXTILE_ERROR_OPTION;
    start_watch(solver);
    solver->workshop.crew.most_at_once = 1;
    set_tasks(solver, &board->board);
    pursue_tasks(solver);
    /* Time that the later openings left over goes to the earlier ones. */
    if (solver->options.first_moves)
        pursue_tasks(solver);
    *result = publish(solver);
    return MAXTILE_OK;
}
