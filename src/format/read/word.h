/* What one word of a board says. The word_read functions fold look-alike characters. */
#ifndef FORMAT_READ_WORD_H
#define FORMAT_READ_WORD_H

#include <stdint.h>

#include "format/text/text.h"

/* The length of the JSON number that starts the span, or 0. */
size_t number_length(Span span);

/* Reads 2, and also +2, 2., 2.0, 2e0, 2L and 1,024. A leading zero is refused: it shows digits that
 * were glued together or split apart. */
bool word_read_number(Span word, double *number);

/* As word_read_number, and 0 for a word that stands for an empty cell. Underscores may pad it. */
bool word_read_cell(Span word, double *number);

/* Reads 1.024, 1 024 and 1'024, as spreadsheets in other locales show them, if that gives a tile.
 * None of these is a tile or a run of tiles in any other reading. */
bool word_read_local_tile(Span word, double *number);

/* The tile with thousands separators, such as 1,024, that starts `rest`; empty if there is none. */
Span grouped_tile_at(Span rest);

/* Whether `comma` stands between a digit and exactly three more, within the span. */
bool is_thousands_comma(Span span, const char *comma);

/* Whether a printer wrote the word in place of cells: dots, or the start of gdb's <repeats 19
 * times>. Dots after a word, as in "wait...", are prose. */
bool marks_omission(Span word);

bool is_whole_between(double number, uint64_t min, uint64_t max);

/* A power of two from 1 to MAXTILE_MAX_SUM. */
bool is_tile(double number);

#endif
