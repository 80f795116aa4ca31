#include "bench/contender.h"

#include <dlfcn.h>
#include <string.h>

#include "bench/measure.h"

struct Library {
    __typeof__(maxtile_solver_new) *solver_new;
    __typeof__(maxtile_solver_free) *solver_free;
    __typeof__(maxtile_board_new) *board_new;
    __typeof__(maxtile_board_free) *board_free;
    __typeof__(maxtile_solve) *solve;
};

const Library *const this_tree = &(Library){maxtile_solver_new, maxtile_solver_free,
                                            maxtile_board_new, maxtile_board_free, maxtile_solve};

const Library *library_load(const char *path)
{
    static Library loaded[3];
    static size_t count;
    require(count < sizeof loaded / sizeof loaded[0], "too many libraries");
    void *handle = dlopen(path, RTLD_NOW);
    require(handle != NULL, "%s", dlerror());
    loaded[count] =
        (Library){dlsym(handle, "maxtile_solver_new"), dlsym(handle, "maxtile_solver_free"),
                  dlsym(handle, "maxtile_board_new"), dlsym(handle, "maxtile_board_free"),
                  dlsym(handle, "maxtile_solve")};
    return &loaded[count++];
}

Contender contender_new(const Library *library, const char *kernel, int threads)
{
    maxtile_config config = MAXTILE_CONFIG_INIT;
    config.kernel = kernel;
    config.threads = threads;
    Contender contender = {library, NULL};
    maxtile_error error = library->solver_new(&config, &contender.solver);
    require(!error, "%s", maxtile_error_text(error));
    return contender;
}

void contender_free(Contender *contender)
{
    contender->library->solver_free(contender->solver);
}

const maxtile_result *timed_solve(const Contender *contender, const OracleBoard *board,
                                  const maxtile_options *options, double *ms)
{
    const Library *library = contender->library;
    maxtile_board *given = NULL;
    const maxtile_result *result = NULL;
    double started = now_ms();
    maxtile_error error = library->board_new(board->rows, board->columns, board->cells, &given);
    if (!error)
        error = library->solve(contender->solver, given, options, &result);
    library->board_free(given);
    *ms += now_ms() - started;
    require(!error, "%s", maxtile_error_text(error));

    OracleBoard played;
    played.rows = board->rows;
    played.columns = board->columns;
    memcpy(played.cells, board->cells,
           (size_t)(board->rows * board->columns) * sizeof *board->cells);
    for (size_t i = 0; i < result->path_length; i++)
        require(oracle_move(&played, "LRUD"[result->path[i]]), "a move changes nothing");
    require(oracle_max_tile(&played) == result->max_tile, "a path does not make its tile");
    return result;
}

void require_same(const maxtile_result *result, const maxtile_result *other)
{
    require(result->finished && other->finished && result->max_tile == other->max_tile &&
                result->path_length == other->path_length &&
                memcmp(result->path, other->path, result->path_length) == 0,
            "two solvers differ on a board");
}
