import java.util.*;

public class Main {
    static char[][] map;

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
        for (char mark : new char[] {'R', 'B', 'O'}) {
            int[] at = find(mark);
            System.out.println(at[0] + " " + at[1]);
        }
    }
}
