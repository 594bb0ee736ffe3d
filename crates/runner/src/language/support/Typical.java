import java.io.*;
import java.util.*;

/** Touches the library classes that solutions use, so that the JVM can list them. */
class Typical {
    public static void main(String[] args) throws IOException {
        Scanner scanner = new Scanner(new ByteArrayInputStream("3 5\n#.# #.#\n".getBytes()));
        int rows = scanner.nextInt();
        scanner.next();
        scanner.nextLine();
        scanner.close();
        new BufferedReader(new InputStreamReader(System.in)).readLine();
        int[] size = Arrays.stream("3 5".split("\\s+")).mapToInt(Integer::parseInt).toArray();

        List<Collection<Integer>> collections = Arrays.asList(
            new LinkedList<>(), new ArrayDeque<>(), new Stack<>(), new HashSet<>(), new TreeSet<>(),
            new PriorityQueue<Integer>((left, right) -> left - right));
        collections.forEach(collection -> collection.add(Objects.hash(rows, size[0])));

        PrintWriter writer = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        writer.printf("%d %s%n", rows, new StringTokenizer("3 5").nextToken());
        writer.flush();
        System.out.println(collections);
    }
}
