/* Makes one of the project's own allocations fail. The test runner is linked with --wrap for this;
 * allocations inside shared libraries are not affected. */
#ifndef SUPPORT_ALLOCATION_H
#define SUPPORT_ALLOCATION_H

#include <stdbool.h>

/* Lets `count` more calls of malloc, calloc or realloc succeed, on any thread, and fails the next.
 */
void allocation_fail_after(int count);

/* Calls off the failure, and returns whether it had happened. */
bool allocation_did_fail(void);

#endif
