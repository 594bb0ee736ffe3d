import java.util.*;

public class Main {
    static char[][] map;
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    // {x, y, 이동한 칸 수}
    static int[] move(int x, int y, int d) {
        int cnt = 0;
        while (map[x + dx[d]][y + dy[d]] != '#' && map[x][y] != 'O') {
            x += dx[d];
            y += dy[d];
            cnt++;
        }
        return new int[] {x, y, cnt};
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        map = new char[n][];
        int[] start = new int[5];
        for (int i = 0; i < n; i++) {
            map[i] = sc.next().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'R') { start[0] = i; start[1] = j; }
                if (map[i][j] == 'B') { start[2] = i; start[3] = j; }
            }
        }
        boolean[][][][] visit = new boolean[n][m][n][m];
        Queue<int[]> q = new LinkedList<>();
        q.offer(start);
        while (!q.isEmpty() && q.peek()[4] < 10) {
            int[] now = q.poll();
            for (int d = 0; d < 4; d++) {
                int[] r = move(now[0], now[1], d);
                int[] b = move(now[2], now[3], d);
                if (map[r[0]][r[1]] == 'O') { // 빨간 구슬 탈출
                    System.out.println(now[4] + 1);
                    return;
                }
                if (map[b[0]][b[1]] == 'O') continue;
                if (r[0] == b[0] && r[1] == b[1]) {
                    int[] late = r[2] > b[2] ? r : b;
                    late[0] -= dx[d];
                    late[1] -= dy[d];
                }
                if (!visit[r[0]][r[1]][b[0]][b[1]]) {
                    visit[r[0]][r[1]][b[0]][b[1]] = true;
                    q.offer(new int[] {r[0], r[1], b[0], b[1], now[4] + 1});
                }
            }
        }
        System.out.println(-1);
    }
}
