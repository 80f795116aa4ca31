#include "cli/generate_files.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "cli/command.h"
#include "judge/diagnosis/selection.h"
#include "judge/run/files.h"

enum { SAMPLE_SIZE = 3 }; /* as in the problem's own sample */

typedef struct {
    const char *folder;
    Reference *reference;
    Square *boards;
    int count;
    int sample; /* the index of the board that contestants see, or -1 */
    char path[PATH_MAX + 32];
} TestPackage;

/* Judges take files in the order of their names, so the numbers are padded. */
static const char *path_of(TestPackage *package, int index, const char *extension)
{
    snprintf(package->path, sizeof package->path, "%s/%s/%0*d.%s", package->folder,
             index == package->sample ? "sample" : "secret", package->count < 1000 ? 3 : 6,
             index + 1, extension);
    return package->path;
}

static bool would_overwrite(TestPackage *package)
{
    struct stat status;
    for (int i = 0; i < 2 * package->count; i++)
        if (lstat(path_of(package, i / 2, i % 2 ? "ans" : "in"), &status) == 0)
            return true;
    return false;
}

/* Makes each folder on the way to the file. */
static bool make_folders(char *path)
{
    for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

static bool write_test(TestPackage *package, int index)
{
    const Square *square = &package->boards[index];
    Solution solution = reference_solve(package->reference, square, package->reference->moves);
    Buffer input = {0};
    Buffer answer = {.failed = package->reference->failed};
    square_add_text(&input, square);
    buffer_printf(&answer, "%" PRIu64 "\n", rank_to_tile(solution.rank));
    path_of(package, index, "in");
    bool written = make_folders(package->path) && files_create(package->path, &input) &&
                   files_create(path_of(package, index, "ans"), &answer);
    if (!written)
        complain("cannot write '%s': %s", package->path, strerror(errno));
    buffer_free(&input);
    buffer_free(&answer);
    return written;
}

/* Puts the sample first. A package needs a secret test more than a sample. */
static void choose_sample(TestPackage *package)
{
    package->sample = package->count > 1 ? 0 : -1;
    for (int i = 0; i < package->count; i++)
        if (package->boards[i].size == SAMPLE_SIZE) {
            Square sample = package->boards[i];
            memmove(package->boards + 1, package->boards, (size_t)i * sizeof sample);
            package->boards[0] = sample;
            return;
        }
}

static bool write_package(TestPackage *package)
{
    choose_sample(package);
    if (would_overwrite(package)) {
        complain("'%s' exists, so nothing was written: name a new folder", package->path);
        return false;
    }
    for (int i = 0; i < package->count; i++)
        if (!write_test(package, i))
            return false;
    return true;
}

bool generate_files(const char *folder, const SeriesOptions *options, Reference *reference,
                    int count)
{
    if (!*folder || strlen(folder) >= PATH_MAX) {
        complain("--out needs the name of a folder");
        return false;
    }
    TestPackage package = {folder, reference, calloc((size_t)count, sizeof(Square)), 0, 0, ""};
    if (package.boards)
        package.count = select_boards(options, reference, count, package.boards);
    bool has_boards = package.boards && !reference->failed;
    if (!has_boards)
        complain("out of memory");
    bool written = has_boards && write_package(&package);
    if (written && package.count < count)
        complain("wrote %d tests, as this size has no more different boards", package.count);
    free(package.boards);
    return written;
}
