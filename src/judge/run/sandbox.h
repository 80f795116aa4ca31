#ifndef JUDGE_RUN_SANDBOX_H
#define JUDGE_RUN_SANDBOX_H

#include <stdint.h>

/* The name under which the judge's executable acts as a supervisor, and its path in a sandbox. */
#define SUPERVISOR_NAME "/maxtile-supervisor"

/* Call inside a sandbox. Returns the size of the files in its /tmp and /dev, which are memory. */
uint64_t sandbox_files_in_memory_kib(void);

#endif
