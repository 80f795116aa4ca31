/* Improves a refusal, once a form's reader has given up. That reader knows only the place where it
 * stopped, and the true cause or the remedy may show only in the whole board. */
#ifndef FORMAT_READ_ADVICE_H
#define FORMAT_READ_ADVICE_H

#include "format/read/forms.h"

/* If a printer has left cells out of the board, as NumPy does with "...", makes that the cause. */
void advise_on_left_out_cells(const BoardScan *scan);

/* Whether the problem is a number that is no tile, but could be an exponent. */
bool could_be_exponent(const Problem *problem);

/* Offers the option `exponents` if `cells`, which were read with it, are a likely board. */
void advise_on_exponents(const Cells *cells, Problem *problem);

#endif
