/* Puts a search's forecast into words, no more exactly than it is known. */
#ifndef CLI_FORECAST_WORDS_H
#define CLI_FORECAST_WORDS_H

#include "maxtile.h"

typedef struct {
    char text[24];
} Duration;

/* For example "under 1 s", "about 40 s", "about 3 hours" or "over a year". */
Duration duration_in_words(uint64_t us);

typedef struct {
    char text[128];
} Advice;

/* One line on what would give the proof that this search had no time for. */
Advice advice_after_timeout(const maxtile_options *options, const maxtile_result *result);

#endif
