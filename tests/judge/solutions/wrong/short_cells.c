/* Wrong: cells are short, so the answer 32768 overflows. */
#include "../input.h"

typedef struct {
    short v[20][20];
} State;
static int size, top;

static void up(State *s)
{
    for (int c = 0; c < size; c++)
        for (int r = 0; r < size; r++) {
            for (int k = r + 1; k < size; k++) {
                if (!s->v[k][c])
                    continue;
                if (s->v[r][c] && s->v[r][c] != s->v[k][c])
                    break;
                int was_empty = !s->v[r][c];
                s->v[r][c] += s->v[k][c];
                s->v[k][c] = 0;
                if (!was_empty)
                    break;
            }
            if (s->v[r][c] > top)
                top = s->v[r][c];
        }
}

static void explore(State s, int moves)
{
    for (int turns = 0; turns < 4 && moves; turns++) {
        State t = s;
        up(&t);
        explore(t, moves - 1);
        t = s;
        for (int i = 0; i < size * size; i++)
            s.v[i / size][i % size] = t.v[size - 1 - i % size][i / size];
    }
}

int main(void)
{
    State s = {0};
    size = read_int();
    for (int i = 0; i < size * size; i++)
        s.v[i / size][i % size] = (short)read_int();
    explore(s, 5);
    printf("%d\n", top);
}
