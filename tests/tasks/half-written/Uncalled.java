import java.util.Scanner;

public class Main {
    static char[][] grid;
    static int[] dy = {0, 0, -1, 1}, dx = {-1, 1, 0, 0};

    static int[] tilt(int ry, int rx, int by, int bx, int d) {
        int red = 0, blue = 0;
        while (grid[ry + dy[d]][rx + dx[d]] != '#' && grid[ry][rx] != 'O') {
            ry += dy[d];
            rx += dx[d];
            red++;
        }
        while (grid[by + dy[d]][bx + dx[d]] != '#' && grid[by][bx] != 'O') {
            by += dy[d];
            bx += dx[d];
            blue++;
        }
        if (ry == by && rx == bx && grid[ry][rx] != 'O') {
            if (red > blue) {
                ry -= dy[d];
                rx -= dx[d];
            } else {
                by -= dy[d];
                bx -= dx[d];
            }
        }
        return new int[] {ry, rx, by, bx};
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        grid = new char[n][];
        for (int i = 0; i < n; i++) grid[i] = in.next().toCharArray();
    }
}
