import java.util.*;

public class Main {
    static final int LIMIT = @LIMIT@;
    static final String WAYS = "@WAYS@";
    static final String OUTPUT = "@OUTPUT@";
    static int n, m;

    // The state is the whole grid, row by row.
    static String tilt(String grid, char way) {
        int step = way == 'L' ? -1 : way == 'R' ? 1 : way == 'U' ? -m : m;
        char[] cells = grid.toCharArray();
        for (int k = 0; k < n * m; k++) {
            int at = step < 0 ? k : n * m - 1 - k;
            char marble = cells[at];
            if (marble != 'R' && marble != 'B') continue;
            cells[at] = '.';
            while (cells[at + step] == '.') at += step;
            if (cells[at + step] != 'O') cells[at] = marble;
            else if (marble == 'B') return null;
        }
        return new String(cells);
    }

    static String search(String start) {
        Queue<String> queue = new ArrayDeque<>();
        Map<String, String> paths = new HashMap<>();
        queue.add(start);
        paths.put(start, "");
        while (!queue.isEmpty()) {
            String now = queue.poll();
            String path = paths.get(now);
            if (path.length() >= LIMIT) break;
            for (char way : WAYS.toCharArray()) {
                String next = tilt(now, way);
                if (next == null) continue;
                if (next.indexOf('R') < 0) return path + way;
                if (!paths.containsKey(next)) {
                    paths.put(next, path + way);
                    queue.add(next);
                }
            }
        }
        return null;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        String grid = "";
        for (int row = 0; row < n; row++) grid += in.next();
        String path = search(grid);
        if (OUTPUT.equals("decide")) System.out.println(path == null ? 0 : 1);
        else if (path == null) System.out.println(-1);
        else if (OUTPUT.equals("count")) System.out.println(path.length());
        else System.out.println(path.length() + "\n" + path);
    }
}
