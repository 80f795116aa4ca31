/* Wrong: a pair is merged into its second tile, which then meets the third. */
#include "../input.h"

static int n, big;

static void pack(int *row)
{
    for (int i = 0, k = 0; i < n; i++) {
        int v = row[i];
        row[i] = 0;
        if (v)
            row[k++] = v;
    }
}

static void search(int a[20][20], int left)
{
    for (int way = 0; way < 4 && left > 0; way++) {
        int b[20][20] = {{0}};
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++)
                b[i][j] = way & 2 ? a[way & 1 ? n - 1 - j : j][i] : a[i][way & 1 ? n - 1 - j : j];
            pack(b[i]);
            for (int j = 1; j < n; j++)
                if (b[i][j] == b[i][j - 1])
                    b[i][j] *= 2, b[i][j - 1] = 0;
            pack(b[i]);
            for (int j = 0; j < n; j++)
                big = b[i][j] > big ? b[i][j] : big;
        }
        search(b, left - 1);
    }
}

int main(void)
{
    static int a[20][20];
    n = read_board(a);
    search(a, 5);
    printf("%d\n", big);
}
