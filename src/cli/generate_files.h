/* Writes tests in the `data` layout of the Kattis problem package format. */
#ifndef CLI_GENERATE_FILES_H
#define CLI_GENERATE_FILES_H

#include "judge/generator/series.h"

/* Complains and returns false on a failure. Writes nothing if one of the files exists. */
bool generate_files(const char *folder, const SeriesOptions *options, Reference *reference,
                    int count);

#endif
