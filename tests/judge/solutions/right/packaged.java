// Correct, in a package, and with a class whose name is not Main, its file's, or ASCII.
package baekjoon.gold;

import java.util.Scanner;

public class 백준12100 {
    static int best(int[][] map, int moves) {
        int n = map.length, answer = 0;
        for (int dir = 0; dir < 4; dir++) {
            int[][] next = new int[n][n];
            for (int i = 0; i < n; i++) {
                for (int j = 0, top = 0; j < n; j++) {
                    int k = dir % 2 == 0 ? j : n - 1 - j;
                    int value = dir < 2 ? map[k][i] : map[i][k];
                    if (value == 0) continue;
                    if (next[i][top] != 0 && next[i][top] != value) top++;
                    next[i][top] += value;
                    answer = Math.max(answer, next[i][top]);
                    if (next[i][top] != value) top++;
                }
            }
            if (moves > 1) answer = Math.max(answer, best(next, moves - 1));
        }
        return answer;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[][] map = new int[n][n];
        for (int i = 0; i < n * n; i++) map[i / n][i % n] = in.nextInt();
        System.out.println(best(map, 5));
    }
}
