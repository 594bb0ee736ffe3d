import java.io.*;
import java.util.*;

public class Main {
    static char[][] board;
    static final int[] DR = {0, 0, -1, 1}, DC = {1, -1, 0, 0};

    static class Bead {
        int r, c, dist;

        Bead(int r, int c) { this.r = r; this.c = c; }

        boolean inHole() { return board[r][c] == 'O'; }

        Bead rolled(int d) {
            Bead b = new Bead(r, c);
            while (!b.inHole()) {
                char next = board[b.r + DR[d]][b.c + DC[d]];
                if (next == '#' || next == 'R' || next == 'B') break; // 벽이나 구슬에 막힘
                b.r += DR[d];
                b.c += DC[d];
                b.dist++;
            }
            return b;
        }
    }

    static int bfs(Bead[] start) {
        Deque<Bead[]> queue = new ArrayDeque<>();
        Set<List<Integer>> visited = new HashSet<>();
        queue.add(start);
        visited.add(Arrays.asList(start[0].r, start[0].c, start[1].r, start[1].c));
        for (int time = 1; time <= 10; time++) {
            for (int size = queue.size(); size > 0; size--) {
                Bead[] cur = queue.poll();
                for (int d = 0; d < 4; d++) {
                    Bead red = cur[0].rolled(d), blue = cur[1].rolled(d);
                    if (blue.inHole()) return -1;
                    if (red.inHole()) return time;
                    if (red.r == blue.r && red.c == blue.c) {
                        Bead back = red.dist > blue.dist ? red : blue;
                        back.r -= DR[d];
                        back.c -= DC[d];
                    }
                    if (visited.add(Arrays.asList(red.r, red.c, blue.r, blue.c))) queue.add(new Bead[] {red, blue});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().split(" ")[0]);
        board = new char[n][];
        Bead[] start = new Bead[2];
        for (int i = 0; i < n; i++) {
            String line = br.readLine();
            board[i] = line.toCharArray();
            if (line.contains("R")) start[0] = new Bead(i, line.indexOf('R'));
            if (line.contains("B")) start[1] = new Bead(i, line.indexOf('B'));
        }
        System.out.println(bfs(start));
    }
}
