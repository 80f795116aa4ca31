/* Keeps a result beyond its solver's next search. */
#ifndef SERVICE_RESULT_COPY_H
#define SERVICE_RESULT_COPY_H

#include "maxtile.h"

/* One block for free(), with the paths and first moves inside it. NULL if memory runs out. */
maxtile_result *result_copy(const maxtile_result *result);

#endif
