// Wrong: == compares Integer objects, which are shared only up to 127.
package baekjoon.gold;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.List;

public class Game2048 {
    static int n;
    static int answer;

    static int[][] move(int[][] map, int dir) {
        int[][] next = new int[n][n];
        for (int i = 0; i < n; i++) {
            List<Integer> blocks = new ArrayList<>();
            for (int j = 0; j < n; j++) {
                int k = dir % 2 == 0 ? j : n - 1 - j;
                int value = dir < 2 ? map[k][i] : map[i][k];
                if (value != 0) blocks.add(value);
            }
            for (int j = 0; j < blocks.size(); j++) {
                if (j + 1 < blocks.size() && blocks.get(j) == blocks.get(j + 1)) {
                    blocks.set(j, blocks.remove(j + 1) * 2);
                }
                int k = dir % 2 == 0 ? j : n - 1 - j;
                if (dir < 2) next[k][i] = blocks.get(j);
                else next[i][k] = blocks.get(j);
                answer = Math.max(answer, blocks.get(j));
            }
        }
        return next;
    }

    static void dfs(int[][] map, int count) {
        if (count == 5) return;
        for (int dir = 0; dir < 4; dir++) dfs(move(map, dir), count + 1);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(in.readLine());
        int[][] map = new int[n][n];
        for (int[] row : map) {
            String[] words = in.readLine().split(" ");
            for (int j = 0; j < n; j++) row[j] = Integer.parseInt(words[j]);
        }
        dfs(map, 0);
        System.out.println(answer);
    }
}
