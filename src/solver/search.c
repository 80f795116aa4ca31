/* One search, as the caller sees it. Its options become one plan for the whole board and, with
 * first_moves, one for each opening move. A slice gives these plans turns until it must pause. */
#include "solver/search.h"

#include <string.h>

#include "base/clock.h"
#include "base/numbers.h"
#include "solver/forecast.h"

enum {
    REPORT_INTERVAL_US = 1000,
    /* What the whole puzzle proves spares the openings work, so it gets as much as all of them. */
    WHOLE_PUZZLE_SHARE = DIRECTIONS
};

/* Choosing among more boards would take so long that a deadline could be missed. */
static const size_t MAX_BEAM_BYTES = (size_t)24 << 20;

typedef struct {
    maxtile_search *search;
    const maxtile_slice *limits;
    uint64_t started_us;
    uint64_t checked_us; /* when the clock was last read */
    Team team;
} RunningSlice;

static int most_subproblems(const maxtile_options *options)
{
    return options->first_moves && options->max_moves != 0 ? 1 + DIRECTIONS : 1;
}

static size_t cursor_bytes(int threads)
{
    return (size_t)threads * PLAN_DEEPENINGS * sizeof(Cursor);
}

static size_t path_bytes(const maxtile_options *options)
{
    return 1 + (options->max_moves == MAXTILE_UNLIMITED ? VARIATION_MAX_MOVES : options->max_moves);
}

size_t search_bytes(int cells, int threads, const maxtile_options *options)
{
    size_t each = sizeof(Subproblem) + cursor_bytes(threads) + (size_t)cells + path_bytes(options);
    return sizeof(maxtile_search) + (size_t)most_subproblems(options) * each;
}

/* The rank of the smallest tile that is at least `value`. */
static int rank_reaching(uint64_t value)
{
    return value ? rank_within(value - 1) + 1 : 0;
}

static Puzzle puzzle_for(const maxtile_search *search, const Board *board)
{
    const maxtile_options *options = &search->options;
    /* Some of the arena always stays for other searches. */
    size_t beam_bytes = search->resources->arena.bytes / 4 * 3 / (size_t)most_subproblems(options);
    return (Puzzle){.board = *board,
                    .max_moves = options->max_moves == MAXTILE_UNLIMITED ? UNLIMITED_MOVES
                                                                         : options->max_moves,
                    .target = options->target ? rank_reaching(options->target) : MAX_RANK + 1,
                    .min_rank = rank_reaching(options->min_tile),
                    .shortest = options->shortest,
                    .beam_bytes = beam_bytes < MAX_BEAM_BYTES ? beam_bytes : MAX_BEAM_BYTES};
}

static void add_subproblems(maxtile_search *search, const Board *board)
{
    int most = most_subproblems(&search->options);
    uint8_t *memory = (uint8_t *)&search->subproblems[most];
    size_t cells = (size_t)board_cells(board);
    for (int opening = NO_OPENING; opening < most - 1; opening++) {
        Cursor *cursors = (Cursor *)memory;
        uint8_t *ranks = memory + cursor_bytes(search->resources->workspaces.count);
        uint8_t *path = ranks + cells;
        memory = path + path_bytes(&search->options);

        Puzzle puzzle = puzzle_for(search, board);
        puzzle.board.ranks = memcpy(ranks, board->ranks, cells);
        if (opening != NO_OPENING && !board_slide(&puzzle.board, opening, NULL, NULL))
            continue;
        Subproblem *subproblem = &search->subproblems[search->count++];
        subproblem->opening = opening;
        subproblem->path = path;
        if (opening != NO_OPENING) {
            *path++ = (uint8_t)opening;
            puzzle.max_moves--;
        }
        plan_init(&subproblem->plan, &puzzle, search->resources, path, cursors);
    }
}

/* An opening can do no better than the whole puzzle, and the whole no worse than an opening. */
static void pool_knowledge(maxtile_search *search)
{
    Plan *whole = &search->subproblems[0].plan;
    for (int index = 1; index < search->count; index++) {
        Plan *opening = &search->subproblems[index].plan;
        plan_lower_ceiling(opening, whole->known.ceiling);
        plan_offer(whole, search->subproblems[index].path, 1 + opening->known.best.length,
                   opening->known.best.rank);
    }
}

void search_init(maxtile_search *search, Resources *resources, const maxtile_lender *lender,
                 const Board *board, const maxtile_options *options, uint64_t now_us)
{
    uint64_t limit_us = (uint64_t)options->time_limit_ms * 1000;
    uint64_t left_us = limit_us > options->spent_us ? limit_us - options->spent_us : 0;
    *search = (maxtile_search){.resources = resources,
                               .lender = lender,
                               .options = *options,
                               .deadline_us = limit_us ? now_us + left_us : UINT64_MAX,
                               .next_report_us = now_us + REPORT_INTERVAL_US,
                               .threads = 1};
    add_subproblems(search, board);
    pool_knowledge(search);
}

void search_end(maxtile_search *search)
{
    for (int index = 0; index < search->count; index++)
        plan_end(&search->subproblems[index].plan);
}

static maxtile_status status_of(const Knowledge *known)
{
    if (known->best.rank >= known->puzzle.target)
        return MAXTILE_TARGET_REACHED;
    if (knowledge_is_unreachable(known))
        return MAXTILE_UNREACHABLE;
    return known->best.rank == known->ceiling ? MAXTILE_OPTIMAL : MAXTILE_TIME_LIMIT;
}

/* The sum over the plans that are still open, or 0 if one of them has no forecast. */
static double remaining_nodes(const maxtile_search *search)
{
    double sum = 0;
    for (int index = 0; index < search->count; index++) {
        const Plan *plan = &search->subproblems[index].plan;
        if (knowledge_is_complete(&plan->known))
            continue;
        double nodes = forecast_remaining(&plan->known, plan->exact, plan_work(plan));
        if (nodes == 0)
            return 0;
        sum += nodes;
    }
    return sum;
}

/* Rounds up, since 0 stands for no forecast. */
static uint64_t whole_forecast(double amount)
{
    return (uint64_t)double_min(amount + 1, (double)MAXTILE_MAX_FORECAST);
}

static void add_forecast(const maxtile_search *search, maxtile_result *whole)
{
    double nodes = remaining_nodes(search);
    if (nodes == 0)
        return;
    double us_per_node = (double)whole->solve_us / (double)whole->nodes;
    whole->remaining_nodes = whole_forecast(nodes);
    whole->remaining_us = whole_forecast((double)whole->remaining_nodes * us_per_node);
}

static const maxtile_result *publish(maxtile_search *search, uint64_t nodes, uint64_t solve_us)
{
    maxtile_result *whole = &search->subproblems[0].result;
    for (int index = 0; index < search->count; index++) {
        Subproblem *subproblem = &search->subproblems[index];
        const Plan *plan = &subproblem->plan;
        int opening_moves = subproblem->opening != NO_OPENING;
        subproblem->result =
            (maxtile_result){.max_tile = rank_to_tile(plan->known.best.rank),
                             .upper_bound = rank_to_tile(plan->known.ceiling),
                             .path = subproblem->path,
                             .path_length = (size_t)opening_moves + (size_t)plan->known.best.length,
                             .status = status_of(&plan->known),
                             .shortest = plan->known.best.canonical,
                             .finished = knowledge_is_complete(&plan->known),
                             .nodes = nodes,
                             .solve_us = solve_us,
                             .threads = search->threads,
                             .kernel = search->resources->kernel->name,
                             .depth = opening_moves + plan->depth};
        if (opening_moves) {
            whole->first_moves[subproblem->opening] = &subproblem->result;
            whole->finished &= subproblem->result.finished;
        }
    }
    add_forecast(search, whole);
    return whole;
}

const maxtile_result *maxtile_search_result(maxtile_search *search)
{
    return publish(search, search->nodes, search->solve_us);
}

static bool caller_goes_on(RunningSlice *slice, uint64_t now_us, uint64_t solve_us)
{
    maxtile_search *search = slice->search;
    const maxtile_options *options = &search->options;
    if (search->threads < slice->team.most_at_once)
        search->threads = slice->team.most_at_once;
    if (!options->keep_going || now_us < search->next_report_us)
        return true;
    search->next_report_us = now_us + REPORT_INTERVAL_US;
    return options->keep_going(options->context,
                               publish(search, search->nodes + slice->team.nodes, solve_us));
}

static bool may_go_on(void *context)
{
    RunningSlice *slice = context;
    maxtile_search *search = slice->search;
    const maxtile_slice *limits = slice->limits;
    uint64_t now_us = clock_now_us();
    slice->checked_us = now_us;
    uint64_t slice_us = now_us - slice->started_us;
    uint64_t solve_us = search->solve_us + slice_us;
    uint64_t limit_us = (uint64_t)search->options.search_limit_ms * 1000;
    search->ended = now_us >= search->deadline_us || (limit_us && solve_us >= limit_us) ||
                    !caller_goes_on(slice, now_us, solve_us);
    return !search->ended && !(limits->max_us && slice_us >= limits->max_us) &&
           !(limits->should_pause && limits->should_pause(limits->context));
}

/* The open plan that is furthest behind its share, or NULL. A turn that has begun goes on. The
 * plans that are over give back their memory. */
static Plan *next_plan(maxtile_search *search)
{
    Plan *next = NULL;
    uint64_t least = UINT64_MAX;
    for (int index = 0; index < search->count; index++) {
        Plan *plan = &search->subproblems[index].plan;
        if (plan->stuck || knowledge_is_complete(&plan->known)) {
            plan_end(plan);
            continue;
        }
        uint64_t had =
            plan->turn_nodes ? 0 : 1 + plan_work(plan) / (index ? 1 : WHOLE_PUZZLE_SHARE);
        if (had < least) {
            next = plan;
            least = had;
        }
    }
    return next;
}

static uint64_t limit_or_none(uint64_t limit)
{
    return limit ? limit : UINT64_MAX;
}

/* About how many nodes the limits still allow, at the speed so far. */
static double nodes_left(const RunningSlice *slice)
{
    const maxtile_search *search = slice->search;
    const maxtile_options *options = &search->options;
    double nodes = (double)(search->nodes + slice->team.nodes);
    double solve_us = (double)(search->solve_us + slice->checked_us - slice->started_us);
    double search_limit_us = (double)limit_or_none((uint64_t)options->search_limit_ms * 1000);
    double left_us = double_min((double)search->deadline_us - (double)slice->checked_us,
                                search_limit_us - solve_us);
    return double_min(left_us * nodes / (solve_us + 1),
                      (double)limit_or_none(options->max_nodes) - nodes);
}

static void take_turns(RunningSlice *slice)
{
    maxtile_search *search = slice->search;
    Team *team = &slice->team;
    const Plan *rooted = NULL;
    for (Plan *plan; !team->stopped && (plan = next_plan(search)); rooted = plan) {
        if (plan != rooted)
            root_init(&team->workspace->root, &plan->known.puzzle.board, &plan->weights,
                      search->resources->kernel);
        plan_take_turn(plan, team, nodes_left(slice));
        pool_knowledge(search);
    }
}

bool search_run(maxtile_search *search, const maxtile_slice *limits, uint64_t now_us)
{
    if (search->ended)
        return true;
    uint64_t max_nodes = limit_or_none(search->options.max_nodes);
    uint64_t allowed = max_nodes - search->nodes;
    uint64_t slice_nodes = limit_or_none(limits->max_nodes);
    uint64_t after = search->resources->pace.helpers_after;
    RunningSlice slice = {
        .search = search, .limits = limits, .started_us = now_us, .checked_us = now_us};
    team_start(&slice.team,
               &(TeamOptions){.workspaces = &search->resources->workspaces,
                              .lender = limits->lender ? limits->lender : search->lender,
                              .max_nodes = slice_nodes < allowed ? slice_nodes : allowed,
                              .helpers_after = search->nodes < after ? after - search->nodes : 0,
                              .may_go_on = may_go_on,
                              .context = &slice});
    for (int index = 0; index < search->count; index++)
        plan_resume(&search->subproblems[index].plan);
    take_turns(&slice);
    team_end(&slice.team);

    search->nodes += slice.team.nodes;
    search->solve_us += clock_now_us() - now_us;
    if (search->threads < slice.team.most_at_once)
        search->threads = slice.team.most_at_once;
    search->ended |= search->nodes >= max_nodes || !next_plan(search);
    if (search->ended)
        search_end(search);
    for (int index = 0; index < search->count; index++)
        plan_pause(&search->subproblems[index].plan);
    return search->ended;
}
