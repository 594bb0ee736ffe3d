import java.util.Scanner;

public class Main {
    static String[] map;
    static int[] dy = {-1, 1, 0, 0};
    static int[] dx = {0, 0, -1, 1};
    static int ry, rx, by, bx;

    static int go(int depth) {
        if (depth >= 10) return -1;
        int best = -1;
        for (int d = 0; d < 4; d++) {
            int oldRy = ry, oldRx = rx, oldBy = by, oldBx = bx;
            if (map[ry + dy[d]].charAt(rx + dx[d]) == '#') continue;
            ry += dy[d];
            rx += dx[d];
            if (map[by + dy[d]].charAt(bx + dx[d]) != '#') {
                by += dy[d];
                bx += dx[d];
            }
            int found = map[ry].charAt(rx) == 'O' ? depth + 1 : go(depth + 1);
            if (found > 0 && (best < 0 || found < best)) best = found;
            ry = oldRy;
            rx = oldRx;
            by = oldBy;
            bx = oldBx;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        map = new String[n];
        for (int i = 0; i < n; i++) {
            map[i] = in.next();
            for (int j = 0; j < m; j++) {
                if (map[i].charAt(j) == 'R') { ry = i; rx = j; }
                if (map[i].charAt(j) == 'B') { by = i; bx = j; }
            }
        }
        System.out.println(go(0));
    }
}
