/* The words for the public header's constants. */
#include "maxtile.h"

const char *maxtile_version(void)
{
    return MAXTILE_VERSION;
}

const char *maxtile_error_text(maxtile_error error)
{
    switch (error) {
    case MAXTILE_OK: return "no error";
    case MAXTILE_ERROR_MEMORY: return "out of memory or threads";
    case MAXTILE_ERROR_SIZE: return "a board has 1 to 64 rows and 1 to 64 columns";
    case MAXTILE_ERROR_TILE: return "a cell is 0 or a power of two";
    case MAXTILE_ERROR_SUM: return "all tiles together are at most 2^48";
    case MAXTILE_ERROR_OPTION: return "an option is out of range";
    case MAXTILE_ERROR_KERNEL: return "this processor has no such kernel";
    }
    return "unknown error";
}

const char *maxtile_direction_name(maxtile_direction direction)
{
    switch (direction) {
    case MAXTILE_LEFT: return "left";
    case MAXTILE_RIGHT: return "right";
    case MAXTILE_UP: return "up";
    case MAXTILE_DOWN: return "down";
    }
    return "unknown";
}

const char *maxtile_status_name(maxtile_status status)
{
    switch (status) {
    case MAXTILE_OPTIMAL: return "optimal";
    case MAXTILE_TARGET_REACHED: return "target_reached";
    case MAXTILE_TIME_LIMIT: return "time_limit";
    case MAXTILE_UNREACHABLE: return "unreachable";
    }
    return "unknown";
}
