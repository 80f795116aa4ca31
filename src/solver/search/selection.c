#include "solver/search/selection.h"

#include <float.h>
#include <string.h>

/* Costs are estimates, so sorting them into this many classes loses nothing. */
enum { MAX_CLASSES = 2048, CLASSES_PER_CHILD = 4, PREFETCH_AHEAD = 8 };

/* Lists the viable children in `order`, cheapest first, and returns how many there are. Equal costs
 * stay in their order, as in any counting sort. Clears `viable` on every child. */
static size_t sort_by_cost(Offspring *children, size_t count, uint32_t *order, float *least_cost)
{
    float least = FLT_MAX;
    float most = -FLT_MAX;
    for (size_t i = 0; i < count; i++)
        if (children[i].viable) {
            least = children[i].cost < least ? children[i].cost : least;
            most = children[i].cost > most ? children[i].cost : most;
        }
    *least_cost = least;
    size_t classes =
        count * CLASSES_PER_CHILD < MAX_CLASSES ? count * CLASSES_PER_CHILD : MAX_CLASSES;
    float scale = most > least ? (float)(classes - 1) / (most - least) : 0;

    uint32_t starts[MAX_CLASSES + 1];
    memset(starts, 0, (classes + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        if (children[i].viable)
            starts[1 + (int)((children[i].cost - least) * scale)]++;
    for (size_t class = 1; class <= classes; class ++)
        starts[class] += starts[class - 1];
    for (size_t i = 0; i < count; i++)
        if (children[i].viable) {
            order[starts[(int)((children[i].cost - least) * scale)]++] = (uint32_t)i;
            children[i].viable = false;
        }
    return starts[classes];
}

Selection select_children(Offspring *children, size_t count, size_t width,
                          const TranspositionTable *seen, int value, uint32_t *kept)
{
    Selection selection = {0};
    uint32_t *order = kept;
    size_t viable = sort_by_cost(children, count, order, &selection.least_cost);
    for (size_t i = 0; i < viable; i++) {
        if (i + PREFETCH_AHEAD < viable)
            __builtin_prefetch(table_bucket(seen, children[order[i + PREFETCH_AHEAD]].board));
        Offspring *child = &children[order[i]];
        /* A board that was seen was reached by a shorter path, or an earlier one of this length. */
        if (table_probe(seen, child->board) != 0)
            continue;
        if (selection.kept == width) {
            selection.dropped = true;
            break;
        }
        table_store(seen, child->board, value);
        child->viable = true;
        selection.kept++;
    }
    for (size_t i = 0, next = 0; next < selection.kept; i++) {
        kept[next] = (uint32_t)i;
        next += children[i].viable;
    }
    return selection;
}
