#include "judge/run/sandbox.h"

#include <sys/statvfs.h>

static uint64_t used_kib(const char *mount)
{
    struct statvfs status;
    if (statvfs(mount, &status) != 0)
        return 0;
    return (uint64_t)(status.f_blocks - status.f_bfree) * status.f_frsize / 1024;
}

uint64_t sandbox_files_in_memory_kib(void)
{
    return used_kib("/tmp") + used_kib("/dev");
}
