import java.io.*;
import java.util.*;

public class Main {
    static char[][] map;
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static int[] go(int r, int c, int d) {
        int far = 0;
        while (map[r][c] != 'O' && map[r + dr[d]][c + dc[d]] != '#') {
            r += dr[d];
            c += dc[d];
            far++;
        }
        return new int[] {r, c, far};
    }

    static int search(int[] start) {
        Deque<int[]> todo = new ArrayDeque<>();
        boolean[][][][] had = new boolean[10][10][10][10];
        todo.add(start);
        while (!todo.isEmpty()) {
            int[] now = todo.poll();
            if (now[4] == 10) break;
            for (int d = 0; d < 4; d++) {
                int[] red = go(now[0], now[1], d), blue = go(now[2], now[3], d);
                if (map[blue[0]][blue[1]] == 'O') continue;
                if (map[red[0]][red[1]] == 'O') return now[4] + 1;
                if (red[0] == blue[0] && red[1] == blue[1]) {
                    int[] rear = red[2] > blue[2] ? red : blue;
                    rear[0] -= dr[d];
                    rear[1] -= dc[d];
                }
                if (had[red[0]][red[1]][blue[0]][blue[1]]) continue;
                had[red[0]][red[1]][blue[0]][blue[1]] = true;
                todo.add(new int[] {red[0], red[1], blue[0], blue[1], now[4] + 1});
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int rows = Integer.parseInt(new StringTokenizer(in.readLine()).nextToken());
        int[] start = new int[5];
        map = new char[rows][];
        for (int r = 0; r < rows; r++) {
            map[r] = in.readLine().toCharArray();
            for (int c = 0; c < map[r].length; c++) {
                int at = "RB".indexOf(map[r][c]) * 2;
                if (at >= 0) {
                    start[at] = r;
                    start[at + 1] = c;
                }
            }
        }
        search(start);
    }
}
