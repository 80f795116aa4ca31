/* Estimates the work that is left on one board. An estimate decides which search gets time, and is
 * shown to the caller. No claim about the board ever rests on one. */
#ifndef SOLVER_FORECAST_H
#define SOLVER_FORECAST_H

#include "solver/knowledge.h"

/* About how many nodes the exact search needs to complete the knowledge, if no larger tile turns
 * up. It is 0 if there is no basis, or if the exact search cannot look that deep. */
double forecast_proof(const Knowledge *known, const Deepening *exact);

/* The same, but also 0 while the beam may well end the search long before that. `work` is the nodes
 * spent so far. */
double forecast_remaining(const Knowledge *known, const Deepening *exact, uint64_t work);

#endif
