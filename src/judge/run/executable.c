#include "judge/run/executable.h"

#include <fcntl.h>
#include <unistd.h>

#include "judge/run/files.h"

static bool starts_with(const char *path, const char *magic)
{
    char start[4] = "";
    int file = files_is_regular(path) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0)
        return false;
    bool was_read = read(file, start, sizeof start) > 0;
    close(file);
    return was_read && memcmp(start, magic, strlen(magic)) == 0;
}

bool executable_is_binary(const char *path)
{
    return starts_with(path, "\177ELF");
}

static bool starts_as_program(const char *path)
{
    return executable_is_binary(path) || starts_with(path, "#!");
}

/* A program need not be readable to run. */
bool executable_can_run(const char *path)
{
    return files_is_regular(path) && access(path, X_OK) == 0 &&
           (access(path, R_OK) != 0 || starts_as_program(path));
}

/* The extension rules out object files and libraries, which start as programs do. */
bool executable_lost_permission(const char *path)
{
    const char *extension = files_extension(path);
    return (!*extension || strcmp(extension, ".out") == 0) && access(path, X_OK) != 0 &&
           starts_as_program(path);
}
