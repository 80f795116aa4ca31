/* Wrong: always plays the move with the best score. */
#include "../input.h"

static int n;

static int apply(int b[20][20], int d)
{
    int score = 0;
    for (int i = 0; i < n; i++) {
        int t[21] = {0}, m = 0;
        for (int j = 0; j < n; j++) {
            int k = d % 2 ? n - 1 - j : j, v = d < 2 ? b[k][i] : b[i][k];
            if (v)
                t[m++] = v;
        }
        for (int j = 0, s = 0; j < n; j++) {
            int k = d % 2 ? n - 1 - j : j, v = s < m ? t[s++] : 0;
            if (v && t[s] == v) {
                v += t[s++];
                score += v;
            }
            *(d < 2 ? &b[k][i] : &b[i][k]) = v;
        }
    }
    return score;
}

int main(void)
{
    static int b[20][20], trial[20][20];
    n = read_board(b);
    for (int turn = 0; turn < 5; turn++) {
        int pick = 0, most = -1;
        for (int d = 0; d < 4; d++) {
            memcpy(trial, b, sizeof b);
            int score = apply(trial, d);
            if (score >= most)
                most = score, pick = d;
        }
        apply(b, pick);
    }
    int largest = 0;
    for (int i = 0; i < 400; i++)
        if (b[i / 20][i % 20] > largest)
            largest = b[i / 20][i % 20];
    printf("%d\n", largest);
}
