#include "solver/search/beam.h"

#include <assert.h>
#include <float.h>
#include <string.h>

/* A beam that has dropped boards gives up after this many moves without a lower cost. */
enum { PATIENCE = 48 };
enum { SEEN_BUCKETS_PER_BOARD = 8, BOARDS_PER_CLAIM = 8 };

/* What each of a thread's scratch boards holds. */
enum { STORED, PLAYED, TRANSPOSED, CHILD };

/* The code of the tile at which the beam stops. */
static int last_code(const Beam *beam)
{
    return beam->boards.room.last_code;
}

static FrontierRoom room_for(const Root *root, const BeamOptions *options)
{
    int words = 0;
    for (const Bitboard *board = root->boards; board < root->boards + AXES; board++)
        if (words < bitboard_words(board->lines, board->lane_width))
            words = bitboard_words(board->lines, board->lane_width);
    int code = root->code_of_rank[options->enough];
    return (FrontierRoom){planes_for(code - 1) * words, code,
                          options->path_room < options->max_moves ? options->path_room
                                                                  : options->max_moves};
}

size_t beam_bytes_per_board(const Root *root, const BeamOptions *options)
{
    FrontierRoom room = room_for(root, options);
    return SEEN_BUCKETS_PER_BOARD * sizeof(Bucket) + 2 * frontier_record_bytes(&room) +
           DIRECTIONS * (sizeof(Offspring) + sizeof(uint32_t));
}

static void set_goal(Beam *beam, int goal)
{
    beam->options.goal = goal;
    beam->least_cost = FLT_MAX;
    if (goal <= beam->options.enough)
        prices_init(&beam->prices, beam->root->code_of_rank[goal], beam->options.prices);
}

void beam_begin(Beam *beam, const Root *root, const BeamOptions *options, void *memory,
                const FingerprintKey *key, uint64_t salt)
{
    assert(root->weights->max_rank < options->goal && options->goal <= options->enough);
    assert(options->width > 0 && options->max_moves > 0);
    *beam = (Beam){.root = root, .options = *options, .count = 1};
    set_goal(beam, options->goal);
    FrontierRoom room = room_for(root, options);
    size_t width = options->width;
    size_t frontier_bytes = width * frontier_record_bytes(&room);

    uint8_t *next = memory;
    next += table_init(&beam->seen, key, next, width * SEEN_BUCKETS_PER_BOARD * sizeof(Bucket));
    beam->seen.used = beam->seen.capacity;
    beam->seen.salt = salt;
    beam->parents = (Frontier){next, room};
    beam->boards = (Frontier){next + frontier_bytes, room};
    beam->children = (Offspring *)(next + 2 * frontier_bytes);
    beam->origins = (uint32_t *)(beam->children + DIRECTIONS * width);
}

static const Bitboard *transposed(const Beam *beam, const Bitboard *board, Bitboard *scratch)
{
    kernel_transpose(beam->root->kernel, board, &scratch[TRANSPOSED]);
    return &scratch[TRANSPOSED];
}

/* Counts the tiles that a move along the lines would leave. Returns the code of the largest. */
static int tally_move(const Beam *beam, const Bitboard *from, const Tally *before, Tally *after)
{
    uint16_t pairs[MAX_CODES];
    uint64_t codes = codes_with_pairs(before->of_code, last_code(beam));
    *after = *before;
    after->total -= kernel_count_pairs(beam->root->kernel, from, codes, pairs);
    for (; codes; codes &= codes - 1) {
        int code = __builtin_ctzll(codes);
        after->of_code[code] -= 2 * pairs[code];
        after->of_code[code + 1] += pairs[code];
    }
    int largest = last_code(beam);
    while (after->of_code[largest] == 0)
        largest--;
    return largest;
}

/* Fills in the two children that the moves along the lines of `from` give. Both have the same
 * tiles, which `tally` receives. */
static void appraise_twins(const Beam *beam, const Bitboard *from, const Tally *before,
                           Tally *tally, Offspring twins[2], Bitboard *scratch)
{
    const Kernel *kernel = beam->root->kernel;
    const Prices *prices = &beam->prices;
    int code = tally_move(beam, from, before, tally);
    bool merges = tally->total < before->total;
    /* A move that changes nothing is on no shortest path, so its child keeps the code 0. */
    for (int wall = 0; wall < 2; wall++)
        if (merges || !kernel_is_flush(kernel, from, wall))
            twins[wall].code = (uint8_t)code;

    /* The weight bound: the lightest tiles needed must double once for each rank up to the goal. */
    Shortfall shortfall;
    shortfall_of(tally, prices, &shortfall);
    int moves_left = beam->options.max_moves - beam->depth - 1;
    int spare_moves = moves_left - (prices->goal - shortfall.lightest);
    if (spare_moves < 0 || moves_left == 0 || code == last_code(beam))
        return;

    Bitboard *twin = &scratch[CHILD];
    kernel_slide(kernel, from, twin);
    Outlook outlooks[AXES] = {{0, false}};
    for (int wall = 0; wall < 2; wall++) {
        if (wall == 1)
            kernel_switch_twin(kernel, twin);
        if (merges && (wall == 0 || !twin->twins_alike))
            outlooks[ALONG] = outlook_of(kernel, twin, tally, &shortfall, prices);
        if (twins[wall].code == 0)
            continue;
        const Bitboard *across = transposed(beam, twin, scratch);
        outlooks[ACROSS] = outlook_of(kernel, across, tally, &shortfall, prices);
        /* With no move to spare, a lightest tile that the next move leaves unmerged is too late for
         * the goal. So one axis must make all their merges. */
        if (spare_moves == 0 && !outlooks[ALONG].clears_lightest &&
            !outlooks[ACROSS].clears_lightest)
            continue;
        twins[wall].viable = true;
        twins[wall].cost = estimate_cost(&shortfall, outlooks);
        twins[wall].board = table_fingerprint(&beam->seen, twin);
    }
}

static void expand_root(const Beam *beam, Bitboard *scratch)
{
    const Root *root = beam->root;
    Tally tally = {0};
    for (int code = 1; code < last_code(beam); code++)
        tally.total += tally.of_code[code] = root->tiles[code];
    Tally after[AXES];
    for (int axis = 0; axis < AXES; axis++)
        appraise_twins(beam, &root->boards[axis], &tally, &after[axis], beam->children + 2 * axis,
                       scratch);
    frontier_put(&beam->boards, 0, root->boards, after);
}

/* A child is stored only once it has been kept, so its move is played again here. */
static void play_origin(const Beam *beam, size_t parent, int move, Tally *tally, Bitboard *scratch)
{
    const Kernel *kernel = beam->root->kernel;
    const Bitboard *from = &scratch[STORED];
    frontier_get(&beam->parents, parent, move / 2, &scratch[STORED], tally);
    if (beam->depth == 1)
        from = &beam->root->boards[move / 2];
    else if (frontier_move(&beam->parents, parent, beam->depth - 2) / 2 != move / 2)
        from = transposed(beam, from, scratch);
    kernel_slide(kernel, from, &scratch[PLAYED]);
    if (move % 2 == 1)
        kernel_switch_twin(kernel, &scratch[PLAYED]);
}

static void expand(const Beam *beam, size_t index, Bitboard *scratch)
{
    Offspring *children = &beam->children[DIRECTIONS * index];
    memset(children, 0, DIRECTIONS * sizeof *children);
    if (beam->depth == 0) {
        expand_root(beam, scratch);
        return;
    }
    size_t parent = beam->origins[index] / DIRECTIONS;
    int move = beam->origins[index] % DIRECTIONS;
    int axis = move / 2;
    Tally tally;
    play_origin(beam, parent, move, &tally, scratch);

    const Bitboard *board = &scratch[PLAYED];
    Tally after[AXES];
    appraise_twins(beam, board, &tally, &after[axis], children + 2 * axis, scratch);
    appraise_twins(beam, transposed(beam, board, scratch), &tally, &after[!axis],
                   children + 2 * !axis, scratch);
    frontier_put(&beam->boards, index, board, after);
    frontier_extend_path(&beam->boards, index, &beam->parents, parent, beam->depth - 1, move);
}

void beam_work(Beam *beam, Bitboard scratch[BEAM_SCRATCH_BOARDS], Meter *meter)
{
    while (!meter->stopped) {
        size_t first = atomic_fetch_add(&beam->next, BOARDS_PER_CLAIM);
        if (first >= beam->count)
            return;
        size_t end =
            first + BOARDS_PER_CLAIM < beam->count ? first + BOARDS_PER_CLAIM : beam->count;
        for (size_t index = first; index < end; index++)
            expand(beam, index, scratch);
        meter_spend(meter, DIRECTIONS * (int)(end - first));
    }
}

/* Takes the first child with the largest tile, if that is better than the best so far. */
static void note_best_child(Beam *beam, Variation *best)
{
    size_t first = 0;
    for (size_t i = 1; i < DIRECTIONS * beam->count; i++)
        if (beam->children[i].code > beam->children[first].code)
            first = i;
    /* From the root's largest tile up, every rank has a code. */
    int rank = beam->options.enough - (last_code(beam) - beam->children[first].code);

    /* The weight bound may have cut earlier paths to a tile below the goal. */
    bool reached = rank >= beam->options.goal;
    Variation found = {best->path, beam->depth + 1, rank, reached && !beam->dropped};
    if (rank > best->rank ||
        (rank == best->rank && (found.canonical || found.length < best->length))) {
        *best = found;
        for (int depth = 0; depth < beam->depth; depth++)
            best->path[depth] = (uint8_t)frontier_move(&beam->boards, first / DIRECTIONS, depth);
        best->path[beam->depth] = first % DIRECTIONS;
    }
    if (reached)
        set_goal(beam, rank + 1);
}

/* Why a beam that dropped boards got no further. If a move was left for every code, the weight
 * bound cut nothing, so it was not for lack of moves. */
static BeamState failure_of(const Beam *beam)
{
    bool spare_moves = beam->depth + last_code(beam) < beam->options.max_moves;
    return spare_moves ? BEAM_DEAD_END : BEAM_INCONCLUSIVE;
}

BeamState beam_advance(Beam *beam, Variation *best)
{
    if (beam->next < beam->count)
        return BEAM_GOES_ON;
    int goal_of_costs = beam->options.goal;
    note_best_child(beam, best);
    if (beam->options.goal > beam->options.enough)
        return BEAM_INCONCLUSIVE;

    /* A full bucket loses its entry of least value, which is then one of the oldest boards. */
    int age = beam->depth % TABLE_MAX_VALUE + 1;
    Selection selection = select_children(beam->children, DIRECTIONS * beam->count,
                                          beam->options.width, &beam->seen, age, beam->origins);
    /* A beam that has dropped a board proves nothing, so it need remember only the last few depths.
     * Those fit a quarter of the table, and so the cache. */
    if (selection.dropped && !beam->dropped)
        beam->seen.used = (beam->seen.used + 3) / 4;
    beam->dropped |= selection.dropped;
    /* A path as long as the best is of use only to a beam that can prove it canonical. */
    if (beam->dropped && best->rank >= beam->options.goal)
        beam->options.max_moves = best->length - 1;
    if (selection.kept == 0 || beam->depth + 1 >= beam->options.max_moves)
        return beam->dropped ? failure_of(beam) : BEAM_EXHAUSTED;

    Frontier parents = beam->boards;
    beam->boards = beam->parents;
    beam->parents = parents;
    beam->count = selection.kept;
    beam->next = 0;
    beam->depth++;
    if (selection.least_cost < beam->least_cost) {
        beam->least_cost = goal_of_costs == beam->options.goal ? selection.least_cost : FLT_MAX;
        beam->least_cost_depth = beam->depth;
    }
    if (beam->dropped && beam->depth > beam->least_cost_depth + PATIENCE)
        return failure_of(beam);
    return beam->depth == beam->options.path_room ? BEAM_TOO_LONG : BEAM_GOES_ON;
}
