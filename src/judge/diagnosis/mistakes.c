#include "judge/diagnosis/mistakes.h"

#include <stddef.h>

static const struct {
    const char *name;
    const char *advice;
} mistakes[] = {
    [MISTAKE_UNKNOWN] = {NULL, "The answers were not matched to any of the usual mistakes."},
    [MISTAKE_MERGES_TWICE] = {"merges_twice",
                              "A tile merges twice in one move.\n"
                              "A tile made by a merge is done for that move: moving left, 2 2 4\n"
                              "and 4 2 2 both give 4 4, not 8."},
    [MISTAKE_WRONG_END] = {"merges_from_wrong_end",
                           "Three equal tiles merge from the wrong end.\n"
                           "The pair nearest the wall merges first: 2 2 2 gives 4 2 moving left,\n"
                           "and 2 4 moving right. Scan each line from the wall that it moves to."},
    [MISTAKE_NO_MERGE_ACROSS_GAPS] = {"no_merge_across_gaps",
                                      "Tiles do not merge across gaps.\n"
                                      "Tiles slide and merge in the same move: 2 0 2 gives 4.\n"
                                      "Take the gaps out of a line before comparing its tiles."},
    [MISTAKE_TOO_FEW_MOVES] = {"too_few_moves",
                               "The search plays too few moves.\n"
                               "Check where the depth starts and stops, and that the board after\n"
                               "the last move is scored. A pruning bound may also count too few."},
    [MISTAKE_TOO_MANY_MOVES] = {"too_many_moves", "The search plays too many moves.\n"
                                                  "Check where the depth starts and stops."},
    [MISTAKE_MISSING_DIRECTION] = {"missing_direction",
                                   "A direction is missing.\n"
                                   "Check that all four are tried, and that each moves the board\n"
                                   "its own way."},
    [MISTAKE_NEVER_REPEATS] = {"never_repeats_direction",
                               "The search refuses to play the same direction twice in a row.\n"
                               "A merge can set up another: 2 2 4 takes two moves to give 8."},
    [MISTAKE_NOT_RESTORED] = {"board_not_restored",
                              "The board is not restored between branches.\n"
                              "Each of the four moves must start from the same board. Look for a\n"
                              "shallow copy, a copy made outside the loop, or a global backup."},
    [MISTAKE_STUCK_NOT_SCORED] = {"stuck_board_not_scored",
                                  "A board on which no move is possible is never scored.\n"
                                  "Start the answer at the largest tile of the input."},
    [MISTAKE_LARGE_TILES] = {"large_tiles_never_merge", "Large tiles never merge.\n"
                                                        "Equal tiles merge whatever their value."},
    [MISTAKE_GREEDY] = {"greedy",
                        "The search is greedy: it follows only the move that looks best.\n"
                        "A move that merges nothing now may lead to more later. Try them all."},
    [MISTAKE_MERGES_THROUGH] = {"merges_through_tiles",
                                "Equal tiles merge although another lies between them.\n"
                                "2 4 2 cannot merge. Stop looking at the first tile that is met."},
    [MISTAKE_MERGES_ACROSS_LINES] =
        {"merges_across_lines",
         "The first tile of a line merges with the last of the line before.\n"
         "Forget the tile in hand, or empty the queue, for each line."},
    [MISTAKE_MISSES_MERGES] =
        {"misses_merges", "Some equal neighbours do not merge.\n"
                          "Every pair in a line merges in the same move: 2 2 4 4 gives 4 8,\n"
                          "and 2 4 4 gives 2 8. Check how the loop goes on after a comparison."},
    [MISTAKE_KEEPS_SOURCE] = {"merge_keeps_source",
                              "A merge doubles one tile, but leaves the other on the board.\n"
                              "2 2 gives 4 alone. Clear the tile that was merged in."},
    [MISTAKE_LEAVES_GAPS] =
        {"leaves_gaps", "Tiles do not slide all the way.\n"
                        "After a move no gap is left between a tile and the wall: moving left,\n"
                        "2 2 4 gives 4 4 0, and 0 2 4 gives 2 4 0."},
    [MISTAKE_STALE_CELLS] = {"vacated_cells_not_cleared",
                             "A cell that a tile has left still holds it.\n"
                             "After writing a line back, fill all the rest of it with 0."},
    [MISTAKE_LOSES_TILES] = {"loses_tiles",
                             "Tiles vanish in a move.\n"
                             "A move keeps the sum of the tiles. Check both ends of a line, and\n"
                             "what is still held when the loop over it starts and ends."},
    [MISTAKE_SKIPS_EDGE] = {"skips_edge", "A row or column at the edge takes no part in a move.\n"
                                          "Check the first and the last index of each loop."},
    [MISTAKE_WRAPS] = {"wraps_around",
                       "A tile at the wall merges with the one at the far end of its line.\n"
                       "In Python, the index -1 is the last cell. Test the index first."},
    [MISTAKE_STALE_FLAGS] = {"merge_flags_not_reset",
                             "The flags that mark merged tiles outlive their move.\n"
                             "Clear them at the start of every move, for each direction anew."},
    [MISTAKE_MISSING_SEQUENCES] = {"missing_sequences",
                                   "Some sequences of moves are never tried.\n"
                                   "Any direction may follow any other, any number of times."},
    [MISTAKE_ONE_PATH] = {"only_one_path",
                          "Only one sequence of moves counts, all in the same direction.\n"
                          "Look for a result that replaces the best so far without a comparison,\n"
                          "or a return inside the loop over directions."},
    [MISTAKE_FALLS_THROUGH] = {"switch_falls_through",
                               "One move plays several directions.\n"
                               "Look for a case of a switch that has no break."},
    [MISTAKE_LEFT_ROTATED] =
        {"board_left_rotated",
         "The board is left rotated after a move that changes nothing.\n"
         "The directions after it then go another way, and some are never tried.\n"
         "Rotate back, or restore the board, before skipping a move."},
    [MISTAKE_STOPS_AT_IDLE_MOVE] =
        {"stops_at_idle_move",
         "After a move that changes nothing, the other directions are not tried.\n"
         "Look for a return or break that should be continue, or a continue\n"
         "that leaves the board rotated as it was, and so repeats that move."},
    [MISTAKE_UNSOUND_PRUNING] =
        {"unsound_pruning",
         "The search gives up on a path that could still win.\n"
         "A move that gains nothing may set up the next. It is safe to give up if\n"
         "the largest tile, doubled for each move left, does not beat the best."},
    [MISTAKE_VISITED_IGNORES_DEPTH] =
        {"visited_ignores_depth",
         "A board that was seen before is skipped, though more moves are left now.\n"
         "Make the depth part of what is remembered, or search breadth first."},
    [MISTAKE_SCORES_ONLY_MERGES] = {"scores_only_merges",
                                    "The answer is updated only when tiles merge.\n"
                                    "The largest tile may be one that never merges.\n"
                                    "Start the answer at the largest tile of the input."},
    [MISTAKE_SCORES_BEFORE_MERGING] = {"scores_before_merging",
                                       "A merged tile is scored at the value that it had before.\n"
                                       "Update the answer after doubling the tile."},
    [MISTAKE_SCORES_PART] = {"scores_part_of_board",
                             "Only a part of the board is searched for the largest tile.\n"
                             "Look at every cell."},
    [MISTAKE_ONE_DIRECTION] =
        {"one_direction_wrong",
         "One direction has a fault that the other three do not have.\n"
         "Compare its code with theirs: the indexes, the bounds, the order, and\n"
         "whether the board is restored before it."},
    [MISTAKE_SEARCHES_AFTER_IDLE_MOVE] =
        {"searches_after_idle_move",
         "The search goes on after a move that changes nothing.\n"
         "That only repeats the same search with one move less. Compare the board\n"
         "before and after each move, and skip the move if they are equal."},
    [MISTAKE_NO_BOUND] =
        {"no_bound", "The search has no bound, or one too weak to save much.\n"
                     "A move at most doubles the largest tile. Give up on a board if its\n"
                     "largest tile, doubled for each move left, does not beat the best so far."},
    [MISTAKE_UNDEFINED_BEHAVIOUR] =
        {"undefined_behaviour",
         "The program does something that the language leaves undefined, so its\n"
         "answer can change with the compiler, its options and the machine."},
    [MISTAKE_CANNOT_START] =
        {"cannot_start", "The program fails before it reads its input.\n"
                         "Check the command, the names of its script or class, and its imports.\n"
                         "A Java class in a package is run by its full name. Given the source\n"
                         "file alone, as in 'maxtile judge Main.java', the judge sees to that."},
    [MISTAKE_IGNORES_INPUT] =
        {"ignores_input",
         "The program never reads its standard input.\n"
         "Remove any freopen, open(\"input.txt\") or built-in sample that is left\n"
         "from testing, and check that the code that reads is called."},
    [MISTAKE_CONSTANT_OUTPUT] =
        {"constant_output",
         "The program prints the same whatever the board is.\n"
         "Check that the search is called, and that the variable that it updates\n"
         "is the one that is printed."},
    [MISTAKE_EXTRA_OUTPUT] =
        {"extra_output", "Other text is printed beside the answer.\n"
                         "Print the number alone. Remove prompts and debugging output, or send\n"
                         "them to standard error."},
    [MISTAKE_NO_OUTPUT] = {"no_output",
                           "The program reads its input, but prints nothing.\n"
                           "Print the answer to standard output, not to a file, and flush any\n"
                           "buffered writer before the end."},
    [MISTAKE_EXIT_STATUS] =
        {"exit_status_not_zero",
         "The answer is right, but the program then ends with an error status.\n"
         "In C and C++, declare int main and return 0."},
};

const char *mistake_name(Mistake mistake)
{
    return mistakes[mistake].name;
}

const char *mistake_advice(Mistake mistake)
{
    return mistakes[mistake].advice;
}
