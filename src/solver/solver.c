/* A solver's life: its settings, memory and helper threads. */
#include "solver/solver.h"

#include <sys/mman.h>

/* Parts of the mapping start on a page of any size in use. */
enum { PART_ALIGNMENT = 1 << 16 };

static const uint64_t FINGERPRINT_SEED = UINT64_C(0x243f6a8885a308d3);

static size_t aligned(size_t bytes)
{
    return (bytes + PART_ALIGNMENT - 1) / PART_ALIGNMENT * PART_ALIGNMENT;
}

bool read_sized_struct(void *defaults, const void *given, size_t first_size)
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

/* Explorers may take a third of the memory, and the first is always there. */
static int affordable_threads(const maxtile_config *config)
{
    size_t most = config->memory_bytes / 3 / sizeof(Explorer);
    return most >= (size_t)config->threads ? config->threads : most > 0 ? (int)most : 1;
}

static void divide_memory(maxtile_solver *solver)
{
    Workshop *workshop = &solver->workshop;
    uint8_t *memory = (uint8_t *)solver;
    size_t used = aligned(sizeof *solver);
    workshop->crew.explorers = (Explorer *)(memory + used);
    used += aligned((size_t)workshop->crew.threads * sizeof(Explorer));
    used +=
        table_init(&workshop->table, &solver->key, memory + used, (solver->bytes - used) / 3 * 2);
    beam_init(&workshop->beam, &solver->key, memory + used, solver->bytes - used);
}

static bool lend_own_helper(void *pool, void (*help)(void *search), void *search)
{
    return pool_lend(pool, help, search);
}

static bool find_helpers(maxtile_solver *solver, const maxtile_lender *lender)
{
    Crew *crew = &solver->workshop.crew;
    if (lender) {
        crew->lender = *lender;
    } else if (crew->threads > 1) {
        solver->own_helpers = pool_start(&(PoolOptions){.threads = crew->threads - 1});
        crew->lender = (maxtile_lender){.lend = lend_own_helper, .context = solver->own_helpers};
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
    made->workshop.kernel = kernel;
    made->workshop.pace = (Pace)PACE_INIT;
    made->workshop.crew.threads = affordable_threads(&settings);
    fingerprint_key_init(&made->key, FINGERPRINT_SEED);
    divide_memory(made);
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

void maxtile_solver_trim(maxtile_solver *solver)
{
    size_t kept = aligned(sizeof *solver);
    madvise((uint8_t *)solver + kept, solver->bytes - kept, MADV_DONTNEED);
}
