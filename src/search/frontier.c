#include "search/frontier.h"

size_t candidate_bytes_for(const Grid *root)
{
    int upright = root->rows * grid_words(root);
    int transposed = root->lanes * ((root->rows + WORD_LANES - 1) / WORD_LANES);
    return sizeof(Candidate) +
           sizeof(uint64_t) * (size_t)(upright > transposed ? upright : transposed);
}

void candidate_pack(Candidate *candidate, const Grid *grid)
{
    candidate->rows = (uint8_t)grid->rows;
    candidate->lanes = (uint8_t)grid->lanes;
    uint64_t *next = candidate->words;
    for (int word = 0; word < grid_words(grid); word++)
        for (int row = 0; row < grid->rows; row++)
            *next++ = grid_word(grid, row, word);
}

void candidate_unpack(const Candidate *candidate, Grid *grid)
{
    int rows = grid->rows = candidate->rows;
    grid->lanes = candidate->lanes;
    memset(grid->cells, 0, (size_t)rows * sizeof grid->cells[0]);
    const uint64_t *next = candidate->words;
    for (int word = 0; word < grid_words(grid); word++)
        for (int row = 0; row < rows; row++)
            memcpy(&grid->cells[row][word * WORD_LANES], next++, sizeof *next);
}

/* Hoare's selection: the score that would stand at `place` if the highest came first. */
static double score_at_place(double *scores, ptrdiff_t count, ptrdiff_t place)
{
    ptrdiff_t low = 0;
    ptrdiff_t high = count - 1;
    while (low < high) {
        double pivot = scores[place];
        ptrdiff_t i = low;
        ptrdiff_t j = high;
        while (i <= j) {
            while (scores[i] > pivot)
                i++;
            while (scores[j] < pivot)
                j--;
            if (i <= j) {
                double swapped = scores[i];
                scores[i++] = scores[j];
                scores[j--] = swapped;
            }
        }
        low = j < place ? i : low;
        high = place < i ? j : high;
    }
    return scores[place];
}

void frontier_select(const Frontier *from, const double *scores, double *scratch, size_t width,
                     Frontier *to)
{
    double pass_mark = -1;
    size_t ties = 0; /* how many may pass with just the mark */
    if (from->count > width) {
        memcpy(scratch, scores, from->count * sizeof *scores);
        pass_mark = score_at_place(scratch, (ptrdiff_t)from->count, (ptrdiff_t)width - 1);
        for (size_t i = 0; i < width; i++)
            ties += scratch[i] == pass_mark;
    }
    to->count = 0;
    for (size_t i = 0; i < from->count; i++) {
        bool wins_tie = scores[i] == pass_mark && ties > 0;
        ties -= wins_tie;
        if (scores[i] > pass_mark || wins_tie)
            memcpy(frontier_at(to, to->count++), frontier_at(from, i), from->candidate_bytes);
    }
}
