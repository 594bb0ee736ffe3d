import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A program's classes, made fit to share a JVM.
 *
 * <p>A new class loader renews the program's statics, and not the library's. So a program is served
 * only if all that it names in the library keeps no state for the whole JVM. A class file lists what
 * it names in its constant pool (The Java Virtual Machine Specification, 4.4).
 */
final class MarblesClasses {
    private static final Pattern ALLOWED = Pattern.compile(
        "java/lang/(Object|String\\w*|CharSequence|Character|Boolean|Byte|Short|Integer|Long|Float|Double|Number"
            + "|Math|Enum|Record|Comparable|Iterable|Runnable|AutoCloseable|Throwable|\\w*Exception|\\w*Error)\\..*"
            + "|java/lang/System\\.(in|out|err|set(In|Out|Err)|exit|arraycopy|currentTimeMillis|nanoTime"
            + "|lineSeparator|getProperty|getenv)"
            + "|java/lang/Thread\\.(<init>|start|run|join|sleep)"
            + "|java/lang/Class\\.(desiredAssertionStatus|getName|getSimpleName)"
            + "|java/lang/(invoke/(LambdaMetafactory|StringConcatFactory)|runtime/\\w+)\\..*"
            + "|java/(io|math|util|util/(function|regex|stream))/[\\w$]+\\..*"
            + "|kotlin/(\\w+|(collections|comparisons|enums|jdk7|jvm/functions|math|ranges|sequences|text)/[\\w$]+"
            + "|io/(Console|Closeable|TextStreams|ByteStreams)Kt|internal/ProgressionUtilKt"
            + "|jvm/internal/(?!Reflection)[\\w$]+)\\..*"
            + "|java/(awt/Point|nio/charset/StandardCharsets)\\..*|\\[.*");

    /** Exceptions to the above. A method may be inherited, and so be named under the program's own class. */
    private static final Pattern REFUSED = Pattern.compile(
        "java/(io/(FileDescriptor|Console|Object\\w*)|util/(Timer|ServiceLoader|ResourceBundle))\\..*"
            + "|.*\\.(setDefault\\w*|parallel\\w*|intern|deleteOnExit|setDaemon|getThreadGroup|currentThread"
            + "|getAllStackTraces|getContextClassLoader)");

    private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9, INTERFACE_METHOD = 11;

    /** The bytes after the tag of each kind of constant but text. */
    private static final int[] SIZES = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    private MarblesClasses() {}

    /** The classes under a folder by name, or null if they need a JVM of their own. */
    static Map<String, byte[]> read(File folder) throws IOException {
        Map<String, byte[]> classes = new HashMap<>();
        collect(folder, "", classes);
        for (Map.Entry<String, byte[]> each : classes.entrySet()) {
            each.setValue(adapt(each.getValue(), classes));
            if (each.getValue() == null) return null;
        }
        return classes;
    }

    private static void collect(File folder, String prefix, Map<String, byte[]> classes) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isDirectory()) {
                collect(file, name + ".", classes);
                continue;
            }
            // The launcher is for a JVM of its own.
            if (!name.endsWith(".class") || name.equals("MarblesLauncher.class")) continue;
            byte[] bytes = new byte[(int) file.length()];
            try (DataInputStream in = new DataInputStream(new FileInputStream(file))) {
                in.readFully(bytes);
            }
            classes.put(name.substring(0, name.lastIndexOf('.')), bytes);
        }
    }

    /** The class with {@code System.exit} turned into {@link MarblesWorker#exit}, or null. */
    private static byte[] adapt(byte[] bytes, Map<String, byte[]> own) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(bytes);
        int count = file.getChar(8), end = 10;
        int[] places = new int[count];
        String[] texts = new String[count];
        for (int index = 1; index < count; index++) {
            int tag = bytes[end++];
            places[index] = end;
            if (tag == TEXT) {
                texts[index] = new DataInputStream(new ByteArrayInputStream(bytes, end, bytes.length)).readUTF();
                // The process's own streams carry the requests.
                if (texts[index].startsWith("/dev/") || texts[index].startsWith("/proc/")) return null;
            }
            end += tag == TEXT ? 2 + file.getChar(end) : SIZES[tag];
            if (tag == LONG || tag == DOUBLE) index++;
        }
        for (int place : places) {
            if (place == 0 || bytes[place - 1] < FIELD || bytes[place - 1] > INTERFACE_METHOD) continue;
            String owner = texts[file.getChar(places[file.getChar(place)])];
            String member = owner + "." + texts[file.getChar(places[file.getChar(place + 2)])];
            boolean isAllowed = own.containsKey(owner.replace('/', '.')) || ALLOWED.matcher(member).matches();
            if (!isAllowed || REFUSED.matcher(member).matches()) return null;
            if (member.equals("java/lang/System.exit")) file.putChar(place, (char) (count + 1));
        }
        file.putChar(8, (char) (count + 2));
        ByteArrayOutputStream adapted = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(adapted);
        out.write(bytes, 0, end);
        out.writeByte(TEXT);
        out.writeUTF("MarblesWorker");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(bytes, end, bytes.length - end);
        return adapted.toByteArray();
    }
}
