/* Wrong: right and down collect their tiles in the same order as left and up. */
#include "../input.h"

static int N, result;

static void shift(int from[20][20], int to[20][20], int vertical, int to_end)
{
    memset(to, 0, sizeof(int[20][20]));
    for (int a = 0; a < N; a++) {
        int queue[20], size = 0, can = 0;
        for (int b = 0; b < N; b++) {
            int v = vertical ? from[b][a] : from[a][b];
            if (v && can && queue[size - 1] == v) {
                queue[size - 1] += v;
                can = 0;
            } else if (v) {
                queue[size++] = v;
                can = 1;
            }
        }
        for (int k = 0; k < size; k++) {
            int b = to_end ? N - size + k : k;
            *(vertical ? &to[b][a] : &to[a][b]) = queue[k];
            if (queue[k] > result)
                result = queue[k];
        }
    }
}

int main(void)
{
    static int level[6][20][20];
    N = read_board(level[0]);
    for (int code = 0; code < 1024; code++)
        for (int k = 0; k < 5; k++)
            shift(level[k], level[k + 1], code >> 2 * k & 1, code >> 2 * k & 2);
    printf("%d\n", result);
}
