import java.util.*;

public class Main {
    static char[][] map;
    static int[] dy = {0, 0, -1, 1};
    static int[] dx = {-1, 1, 0, 0};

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
        int[] red = find('R');
        for (int d = 0; d < 4; d++) {
            int y = red[0], x = red[1];
            while (map[y][x] != 'O' && map[y + dy[d]][x + dx[d]] != '#') {
                y += dy[d];
                x += dx[d];
            }
            System.out.println(map[y][x] == 'O' ? "hole" : y + " " + x);
        }
    }
}
