import java.util.Scanner;

public class Main {
    static String map = "", best = null;
    static int[] delta;

    static int slide(int p, int d) {
        while (map.charAt(p) != 'O' && map.charAt(p + d) != '#') p += d;
        return p;
    }

    static void search(int red, int blue, int axis, String path) {
        if (path.length() == 10 || (best != null && path.length() + 1 >= best.length())) return;
        for (int i = 0; i < 4; i++) {
            if (i / 2 == axis) continue;
            int r = slide(red, delta[i]), b = slide(blue, delta[i]);
            String longer = path + "RLDU".charAt(i);
            if (map.charAt(b) == 'O') continue;
            if (map.charAt(r) == 'O') {
                best = longer; // 여기서는 더 짧은 경로가 없다
                return;
            }
            if (r == b) {
                if (Math.abs(r - red) > Math.abs(b - blue)) r -= delta[i];
                else b -= delta[i];
            }
            search(r, b, i / 2, longer);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        while (n-- > 0) map = map.concat(sc.next());
        delta = new int[] {1, -1, m, -m};
        search(map.indexOf('R'), map.indexOf('B'), -1, "");
        if (best == null) {
            System.out.println(-1);
        } else {
            System.out.println(best.length());
            System.out.println(best);
        }
    }
}
