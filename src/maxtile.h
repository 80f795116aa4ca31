/* maxtile: the largest tile reachable on a 2048 board where no new tile appears.
 *
 * A move slides every tile as far as it goes. Two equal tiles that meet merge into their sum, once
 * per move, and the pair nearest the wall merges first.
 *
 * The library has no mutable globals, and never prints or exits. A solver serves one call of
 * maxtile_solve at a time; different solvers may run at once, and may read the same board.
 *
 * Later releases only add to this header. Structs that you fill in begin with their own size, so
 * start from their _INIT macro. Structs that the library fills in are reached by pointer. */
#ifndef MAXTILE_H
#define MAXTILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MAXTILE_VERSION "1.2.0"

#define MAXTILE_MAX_SIDE 64
#define MAXTILE_MAX_SUM (UINT64_C(1) << 48) /* of all tiles on a board */
#define MAXTILE_MAX_MOVES 10000
#define MAXTILE_UNLIMITED (-1)
#define MAXTILE_MAX_THREADS 256
#define MAXTILE_MIN_MEMORY ((size_t)2 << 20)
#define MAXTILE_DEFAULT_MEMORY ((size_t)64 << 20)
#define MAXTILE_MAX_FORECAST (UINT64_C(1) << 53)

/* The version of the library in use, which may be later than this header's. */
const char *maxtile_version(void);

typedef enum maxtile_error {
    MAXTILE_OK,
    MAXTILE_ERROR_MEMORY, /* no memory or no thread was to be had */
    MAXTILE_ERROR_SIZE,   /* a side is not from 1 to MAXTILE_MAX_SIDE */
    MAXTILE_ERROR_TILE,   /* a cell is neither 0 nor a power of two */
    MAXTILE_ERROR_SUM,    /* the tiles add up to more than MAXTILE_MAX_SUM */
    MAXTILE_ERROR_OPTION, /* an option or setting is out of range */
    MAXTILE_ERROR_KERNEL  /* the kernel is unknown, or this processor lacks it */
} maxtile_error;

const char *maxtile_error_text(maxtile_error error);

/* ---- Boards ---- */

/* In canonical order. */
typedef enum maxtile_direction {
    MAXTILE_LEFT,
    MAXTILE_RIGHT,
    MAXTILE_UP,
    MAXTILE_DOWN
} maxtile_direction;

#define MAXTILE_DIRECTIONS 4

/* "left", "right", "up" or "down". */
const char *maxtile_direction_name(maxtile_direction direction);

typedef struct maxtile_board maxtile_board;

/* Copies rows * columns cells, row by row from the top; 0 is an empty cell. */
maxtile_error maxtile_board_new(int rows, int columns, const uint64_t *cells,
                                maxtile_board **board);
maxtile_error maxtile_board_copy(const maxtile_board *board, maxtile_board **copy);
void maxtile_board_free(maxtile_board *board);

int maxtile_board_rows(const maxtile_board *board);
int maxtile_board_columns(const maxtile_board *board);
uint64_t maxtile_board_tile(const maxtile_board *board, int row, int column);
uint64_t maxtile_board_max_tile(const maxtile_board *board);

/* Plays one move in place, and returns whether it changed the board. Unless NULL, `score` grows by
 * the tiles that merges made, and `destinations` (rows * columns entries) receives for each cell
 * the index, row * columns + column, at which its tile ended, or -1 if it was empty. */
bool maxtile_board_move(maxtile_board *board, maxtile_direction direction, uint64_t *score,
                        int *destinations);

/* ---- Results ---- */

typedef enum maxtile_status {
    MAXTILE_OPTIMAL,        /* max_tile equals upper_bound */
    MAXTILE_TARGET_REACHED, /* max_tile is at least the target */
    MAXTILE_TIME_LIMIT,     /* stopped before max_tile was proven the largest */
    MAXTILE_UNREACHABLE     /* upper_bound is below min_tile */
} maxtile_status;

/* "optimal", "target_reached", "time_limit" or "unreachable". */
const char *maxtile_status_name(maxtile_status status);

/* The canonical path to a tile is the shortest, and the first in direction order among those. A
 * finished search with `shortest` returns it, whatever the kernel, thread count or load. */
typedef struct maxtile_result {
    uint64_t max_tile;    /* replaying the path gives it */
    uint64_t upper_bound; /* proven: nothing larger is reachable within max_moves */
    const uint8_t *path;  /* maxtile_direction values; each changes the board */
    size_t path_length;
    maxtile_status status;
    bool shortest; /* the path is proven canonical for max_tile */
    bool finished; /* all that was asked for is settled, first_moves included */

    /* With the first_moves option, the best play that starts with each direction. NULL without it,
     * where the move changes nothing, or if max_moves is 0. */
    const struct maxtile_result *first_moves[MAXTILE_DIRECTIONS];

    /* These cover the whole call. */
    uint64_t nodes;    /* moves examined, whether played or only previewed */
    uint64_t solve_us; /* pauses excluded */
    int threads;       /* the most that worked at once */
    const char *kernel;

    int depth; /* the number of moves to which the exact search has looked */

    /* A forecast of the work that would finish the search, first_moves included. It is an estimate
     * and never a proof. Both are 0 if the search is finished, if there is no basis for one yet,
     * and in the results under first_moves. */
    uint64_t remaining_nodes; /* MAXTILE_MAX_FORECAST stands for that many or more */
    uint64_t remaining_us;    /* the time for those nodes, at the speed that this search has had */
} maxtile_result;

/* ---- Solving ---- */

/* Lets a long search borrow idle threads from a pool of yours. Both functions are called from any
 * thread of the search. */
typedef struct maxtile_lender {
    /* Has an idle thread call help(search) at once, or returns false. It must never queue the call
     * behind other work: the search waits for every helper that it was promised. */
    bool (*lend)(void *context, void (*help)(void *search), void *search);
    /* Whether the threads are wanted back. Helpers then return within about a millisecond. May be
     * NULL. */
    bool (*recalled)(void *context);
    void *context;
} maxtile_lender;

typedef struct maxtile_config {
    size_t size;
    size_t memory_bytes; /* the solver never holds more, and touches only what a search needs */
    int threads;         /* the most that one search uses, the caller's included */
    const char *kernel;  /* NULL for the fastest that this processor has */
    const maxtile_lender *lender; /* copied; NULL has the solver start its own helpers */
} maxtile_config;

#define MAXTILE_CONFIG_INIT                                                                        \
    {                                                                                              \
        sizeof(maxtile_config), MAXTILE_DEFAULT_MEMORY, 1, NULL, NULL                              \
    }

/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): released members cannot move */
typedef struct maxtile_options {
    size_t size;
    int max_moves;     /* 0 to MAXTILE_MAX_MOVES, or MAXTILE_UNLIMITED */
    int time_limit_ms; /* 0 for none */
    uint64_t spent_us; /* how much of the time limit went by before this call */
    uint64_t target;   /* stop at a tile this large; 0 for none */
    bool shortest;     /* false accepts any path, and returns once the tile is proven */
    bool first_moves;
    uint64_t max_nodes; /* stop after about this many; 0 for no limit */

    /* Called on the caller's thread about once a millisecond, with the best result so far. Return
     * false to stop, as if time had run out. May be NULL. */
    bool (*keep_going)(void *context, const maxtile_result *so_far);
    void *context;

    int search_limit_ms; /* as time_limit_ms, but pauses and spent_us do not count; 0 for none */
    uint64_t min_tile;   /* spend no time on smaller tiles; 0 for none */
} maxtile_options;

#define MAXTILE_OPTIONS_INIT                                                                       \
    {                                                                                              \
        sizeof(maxtile_options), 5, 2000, 0, 0, true, false, 0, NULL, NULL, 0, 0                   \
    }

/* The kernels that this processor has, fastest first; NULL past the last. */
const char *maxtile_kernel_name(int index);

typedef struct maxtile_solver maxtile_solver;

/* NULL for config gives MAXTILE_CONFIG_INIT. */
maxtile_error maxtile_solver_new(const maxtile_config *config, maxtile_solver **solver);
void maxtile_solver_free(maxtile_solver *solver);

/* The config's threads, or fewer if its memory has no room for that many. */
int maxtile_solver_threads(const maxtile_solver *solver);

/* Returns to the system the memory that long searches touched. Call it only while the solver is not
 * searching. The last result stays valid, and paused searches can go on. */
void maxtile_solver_trim(maxtile_solver *solver);

/* NULL for options gives MAXTILE_OPTIONS_INIT. The result belongs to the solver, and lasts until
 * its next call of maxtile_solve. A search that is stopped early is no error. Allocates nothing. */
maxtile_error maxtile_solve(maxtile_solver *solver, const maxtile_board *board,
                            const maxtile_options *options, const maxtile_result **result);

/* ---- Searches that pause ---- */

/* One board's search, run in slices. Any number may share a solver, which holds all their large
 * memory within its own limit. As many slices as the solver has threads may run at once, each of
 * another search; a further one waits. One search takes one call at a time, from any thread. */
typedef struct maxtile_search maxtile_search;

/* When to pause. A slice always makes some progress first. */
typedef struct maxtile_slice {
    size_t size;
    uint64_t max_us;    /* 0 for no limit */
    uint64_t max_nodes; /* likewise */
    /* Asked on the caller's thread, every few hundred nodes. May be NULL. */
    bool (*should_pause)(void *context);
    void *context;
    const maxtile_lender *lender; /* for this slice, in place of the solver's; may be NULL */
} maxtile_slice;

#define MAXTILE_SLICE_INIT                                                                         \
    {                                                                                              \
        sizeof(maxtile_slice), 0, 0, NULL, NULL, NULL                                              \
    }

/* Copies the board and the options, and starts the time limit, but searches nothing yet. The solver
 * must outlive the search. */
maxtile_error maxtile_search_new(maxtile_solver *solver, const maxtile_board *board,
                                 const maxtile_options *options, maxtile_search **search);
void maxtile_search_free(maxtile_search *search);

/* Goes on from where the last slice paused. Returns true once the search has ended, as
 * maxtile_solve would have, and false if it has only paused. Every helper has left by then. NULL
 * for slice gives MAXTILE_SLICE_INIT, which never pauses. Allocates nothing. */
bool maxtile_search_run(maxtile_search *search, const maxtile_slice *slice);

/* The best result so far, which is true even before the first slice. To stop a search early, take
 * this and run no more. It belongs to the search, and lasts until the next call on that. */
const maxtile_result *maxtile_search_result(maxtile_search *search);

#ifdef __cplusplus
}
#endif

#endif
