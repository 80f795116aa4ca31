/* Wrong: the case for right was copied from left, and never changed. */
#include "../input.h"

static int N, MAX;

static void line_move(int a[20][20], int r, int c, int dr, int dc)
{
    int stack[20], locked[20], sp = 0;
    for (int i = 0; i < N; i++) {
        int v = a[r + i * dr][c + i * dc];
        if (v == 0)
            continue;
        if (sp > 0 && stack[sp - 1] == v && !locked[sp - 1]) {
            stack[sp - 1] *= 2;
            locked[sp - 1] = 1;
        } else {
            stack[sp] = v;
            locked[sp++] = 0;
        }
        if (stack[sp - 1] > MAX)
            MAX = stack[sp - 1];
    }
    for (int i = 0; i < N; i++)
        a[r + i * dr][c + i * dc] = i < sp ? stack[i] : 0;
}

static void play(int a[20][20], int turn)
{
    if (turn == 5)
        return;
    for (const char *key = "UDLR"; *key; key++) {
        int b[20][20];
        memcpy(b, a, sizeof b);
        for (int k = 0; k < N; k++)
            switch (*key) {
            case 'L': line_move(b, k, 0, 0, 1); break;
            case 'U': line_move(b, 0, k, 1, 0); break;
            case 'D': line_move(b, N - 1, k, -1, 0); break;
            case 'R': line_move(b, k, 0, 0, 1); break;
            default: break;
            }
        play(b, turn + 1);
    }
}

int main(void)
{
    static int a[20][20];
    N = read_board(a);
    play(a, 0);
    printf("%d\n", MAX);
}
