import java.util.*;

public class Main {
    static char[][] map;
    static int[] dy = {0, 0, -1, 1};
    static int[] dx = {-1, 1, 0, 0};

    // Until a wall or the other marble stops it, or it drops.
    static int[] roll(int[] from, int d, int[] other) {
        int y = from[0], x = from[1];
        while (map[y][x] != 'O' && map[y + dy[d]][x + dx[d]] != '#') {
            if (y + dy[d] == other[0] && x + dx[d] == other[1] && map[other[0]][other[1]] != 'O') break;
            y += dy[d];
            x += dx[d];
        }
        return new int[] {y, x};
    }

    static int[] find(char mark) {
        for (int y = 0; y < map.length; y++)
            for (int x = 0; x < map[y].length; x++)
                if (map[y][x] == mark) return new int[] {y, x};
        return null;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int m = in.nextInt();
        map = new char[n][m];
        for (int y = 0; y < n; y++) map[y] = in.next().toCharArray();
        Queue<int[][]> queue = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        queue.add(new int[][] {find('R'), find('B')});
        seen.add(Arrays.deepToString(queue.peek()));
        while (!queue.isEmpty()) {
            int[][] now = queue.poll();
            for (int d = 0; d < 4; d++) {
                int[] red = roll(now[0], d, now[1]);
                int[] blue = roll(now[1], d, red);
                red = roll(red, d, blue);
                if (map[red[0]][red[1]] == 'O' || map[blue[0]][blue[1]] == 'O') continue;
                int[][] next = {red, blue};
                if (seen.add(Arrays.deepToString(next))) queue.add(next);
            }
        }
        System.out.println(seen.size());
    }
}
