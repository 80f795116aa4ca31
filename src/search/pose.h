/* How a grid lies on the real board, so that its moves can be named. */
#ifndef SEARCH_POSE_H
#define SEARCH_POSE_H

#include "kernel/grid.h"

typedef struct {
    uint8_t towards_zero[AXES]; /* the directions that lead to row 0 and to lane 0 */
} Pose;

/* That of grid_from_board. */
static inline Pose pose_upright(void)
{
    return (Pose){{[ALONG] = UP, [ACROSS] = LEFT}};
}

static inline int pose_axis(Pose pose, int direction)
{
    return (direction ^ pose.towards_zero[ALONG]) >> 1;
}

/* Which of the twins on `axis` is the move in `direction`. */
static inline int pose_twin(Pose pose, int axis, int direction)
{
    return direction ^ pose.towards_zero[axis];
}

static inline Pose pose_after(Pose pose, int axis, int direction)
{
    return (Pose){{[ALONG] = (uint8_t)direction, [ACROSS] = pose.towards_zero[!axis]}};
}

#endif
