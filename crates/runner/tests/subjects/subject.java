// Does what the first word of its input says.
import java.util.*;

public class Main {
    static int depth(int left) {
        return left == 0 ? 0 : depth(left - 1) + 1;
    }

    public static void main(String[] args) throws Exception {
        String word = new Scanner(System.in).next();
        List<byte[]> blocks = new ArrayList<>();
        if (word.equals("spin")) for (;;) {}
        if (word.equals("sleep")) Thread.sleep(600000);
        if (word.equals("flood")) for (;;) System.out.println("flood flood flood");
        if (word.equals("eat")) for (;;) blocks.add(new byte[1 << 20]);
        if (word.equals("crash")) blocks.get(1);
        if (word.equals("recurse")) System.out.println(depth(100000));
        if (word.equals("greet")) System.out.println("구슬");
        if (word.equals("stray")) new ProcessBuilder("sh", "-c", "sleep 600 & echo $!").inheritIO().start().waitFor();
    }
}
