/* A solver's life: its settings, memory and helper threads, and the ways to start a search. */
#include "solver/solver.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/clock.h"
#include "solver/public_board.h"

/* Parts of the mapping start on a page of any size in use. */
enum { PART_ALIGNMENT = 1 << 16 };

static const uint64_t FINGERPRINT_SEED = UINT64_C(0x243f6a8885a308d3);

static size_t aligned(size_t bytes)
{
    return (bytes + PART_ALIGNMENT - 1) / PART_ALIGNMENT * PART_ALIGNMENT;
}

/* Copies a caller's struct over `defaults`, so that members newer than the caller keep theirs.
 * The struct begins with its size. `first_size` is where its
 * members ended when it was first released. Returns false for a size that no release has had.
 * Such a struct must end without padding, where an old caller leaves whatever it likes. */
static bool read_sized_struct(void *defaults, const void *given, size_t first_size)
{
    if (!given)
        return true;
    size_t size = *(const size_t *)given;
    if (size < first_size || size > *(const size_t *)defaults)
        return false;
    memcpy(defaults, given, size);
    return true;
}

const char *maxtile_kernel_name(int index)
{
    const Kernel *kernel = kernel_at(index);
    return kernel ? kernel->name : NULL;
}

/* Workspaces may take a third of the memory. */
static int affordable_threads(const maxtile_config *config)
{
    _Static_assert(sizeof(Workspace) <= MAXTILE_MIN_MEMORY / 3, "there is always room for one");
    size_t most = config->memory_bytes / 3 / sizeof(Workspace);
    return most < (size_t)config->threads ? (int)most : config->threads;
}

static void divide_memory(maxtile_solver *solver, int threads)
{
    Resources *resources = &solver->resources;
    uint8_t *next = (uint8_t *)solver + aligned(sizeof *solver);
    uint8_t *end = (uint8_t *)solver + solver->bytes;
    solver->search = (maxtile_search *)next;
    maxtile_options largest = {.max_moves = MAXTILE_UNLIMITED, .first_moves = true};
    next += aligned(search_bytes(BOARD_MAX_CELLS, threads, &largest));

    solver->caches = next;
    resources->workspaces = (Workspaces){.all = (Workspace *)next, .count = threads};
    next += aligned((size_t)threads * sizeof(Workspace));
    next += table_init(&resources->table, &resources->key, next, (size_t)(end - next) / 3 * 2);
    arena_init(&resources->arena, next, (size_t)(end - next));
}

static bool lend_own_helper(void *pool, void (*help)(void *search), void *search)
{
    return pool_lend(pool, help, search);
}

static bool find_helpers(maxtile_solver *solver, const maxtile_lender *lender)
{
    int helpers = maxtile_solver_threads(solver) - 1;
    if (lender) {
        solver->lender = *lender;
    } else if (helpers > 0) {
        solver->own_helpers = pool_start(helpers);
        solver->lender = (maxtile_lender){.lend = lend_own_helper, .context = solver->own_helpers};
        return solver->own_helpers != NULL;
    }
    return true;
}

maxtile_error maxtile_solver_new(const maxtile_config *config, maxtile_solver **solver)
{
    *solver = NULL;
    maxtile_config settings = MAXTILE_CONFIG_INIT;
    if (!read_sized_struct(&settings, config, offsetof(maxtile_config, lender) + sizeof(void *)) ||
        settings.memory_bytes < MAXTILE_MIN_MEMORY || settings.threads < 1 ||
        settings.threads > MAXTILE_MAX_THREADS || (settings.lender && !settings.lender->lend))
        return MAXTILE_ERROR_OPTION;
    const Kernel *kernel = settings.kernel ? kernel_named(settings.kernel) : kernel_at(0);
    if (!kernel)
        return MAXTILE_ERROR_KERNEL;

    size_t bytes = settings.memory_bytes / PART_ALIGNMENT * PART_ALIGNMENT;
    maxtile_solver *made =
        mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (made == MAP_FAILED)
        return MAXTILE_ERROR_MEMORY;
    /* Huge pages would make a small search cost megabytes, and a large one stall on page faults. */
    madvise(made, bytes, MADV_NOHUGEPAGE);
    made->bytes = bytes;
    made->resources.kernel = kernel;
    made->resources.pace = (Pace)PACE_INIT;
    fingerprint_key_init(&made->resources.key, FINGERPRINT_SEED);
    divide_memory(made, affordable_threads(&settings));
    if (!find_helpers(made, settings.lender)) {
        maxtile_solver_free(made);
        return MAXTILE_ERROR_MEMORY;
    }
    *solver = made;
    return MAXTILE_OK;
}

void maxtile_solver_free(maxtile_solver *solver)
{
    if (!solver)
        return;
    pool_stop(solver->own_helpers);
    munmap(solver, solver->bytes);
}

int maxtile_solver_threads(const maxtile_solver *solver)
{
    return solver->resources.workspaces.count;
}

void maxtile_solver_trim(maxtile_solver *solver)
{
    Arena *arena = &solver->resources.arena;
    madvise(solver->caches, (size_t)(arena->memory - solver->caches), MADV_DONTNEED);
    size_t held = aligned((size_t)(arena_free_end(arena) - (uint8_t *)solver));
    madvise((uint8_t *)solver + held, solver->bytes - held, MADV_DONTNEED);
}

static bool read_options(const maxtile_options *given, maxtile_options *options)
{
    *options = (maxtile_options)MAXTILE_OPTIONS_INIT;
    return read_sized_struct(options, given, offsetof(maxtile_options, context) + sizeof(void *)) &&
           options->max_moves >= MAXTILE_UNLIMITED && options->max_moves <= MAXTILE_MAX_MOVES &&
           options->time_limit_ms >= 0 && options->search_limit_ms >= 0;
}

maxtile_error maxtile_solve(maxtile_solver *solver, const maxtile_board *board,
                            const maxtile_options *options, const maxtile_result **result)
{
    *result = NULL;
    maxtile_options settings;
    if (!read_options(options, &settings))
        return MAXTILE_ERROR_OPTION;
    uint64_t now_us = clock_now_us();
    search_init(solver->search, &solver->resources, &solver->lender, &board->board, &settings,
                now_us);
    search_run(solver->search, &(maxtile_slice)MAXTILE_SLICE_INIT, now_us);
    *result = maxtile_search_result(solver->search);
    return MAXTILE_OK;
}

maxtile_error maxtile_search_new(maxtile_solver *solver, const maxtile_board *board,
                                 const maxtile_options *options, maxtile_search **search)
{
    *search = NULL;
    maxtile_options settings;
    if (!read_options(options, &settings))
        return MAXTILE_ERROR_OPTION;
    *search =
        malloc(search_bytes(board_cells(&board->board), maxtile_solver_threads(solver), &settings));
    if (!*search)
        return MAXTILE_ERROR_MEMORY;
    search_init(*search, &solver->resources, &solver->lender, &board->board, &settings,
                clock_now_us());
    return MAXTILE_OK;
}

void maxtile_search_free(maxtile_search *search)
{
    if (search)
        search_end(search);
    free(search);
}

bool maxtile_search_run(maxtile_search *search, const maxtile_slice *slice)
{
    /* A slice from a later header is read as far as this one goes. */
    return search_run(search, slice ? slice : &(maxtile_slice)MAXTILE_SLICE_INIT, clock_now_us());
}
