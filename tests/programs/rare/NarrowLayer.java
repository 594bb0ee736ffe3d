import java.util.*;

public class Main {
    static char[][] map;
    static int[] dr = {0, 0, -1, 1}, dc = {-1, 1, 0, 0};
    static Set<Integer> seen = new HashSet<>();

    static int[] roll(int r, int c, int d) {
        int moved = 0;
        while (map[r][c] != 'O' && map[r + dr[d]][c + dc[d]] != '#') {
            r += dr[d];
            c += dc[d];
            moved++;
        }
        return new int[] {r, c, moved};
    }

    static int key(int[] s) {
        return s[0] << 12 | s[1] << 8 | s[2] << 4 | s[3];
    }

    static int search(int[] start) {
        int[][] layer = {start};
        int size = 1;
        seen.add(key(start));
        for (int count = 1; count <= 10; count++) {
            int[][] next = new int[110][];
            int added = 0;
            for (int i = 0; i < size; i++) {
                int[] now = layer[i];
                for (int d = 0; d < 4; d++) {
                    int[] red = roll(now[0], now[1], d), blue = roll(now[2], now[3], d);
                    if (map[blue[0]][blue[1]] == 'O') continue;
                    if (map[red[0]][red[1]] == 'O') return count;
                    if (red[0] == blue[0] && red[1] == blue[1]) {
                        int[] behind = red[2] > blue[2] ? red : blue;
                        behind[0] -= dr[d];
                        behind[1] -= dc[d];
                    }
                    int[] state = {red[0], red[1], blue[0], blue[1]};
                    if (count < 10 && seen.add(key(state))) next[added++] = state;
                }
            }
            layer = next;
            size = added;
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        map = new char[n][];
        int[] start = new int[4];
        for (int i = 0; i < n; i++) {
            map[i] = in.next().toCharArray();
            for (int j = 0; j < m; j++) {
                int at = map[i][j] == 'R' ? 0 : map[i][j] == 'B' ? 2 : -1;
                if (at >= 0) {
                    start[at] = i;
                    start[at + 1] = j;
                }
            }
        }
        System.out.println(search(start));
    }
}
