/**
 * What the probes in a Java program call. recording.rs describes the format. It follows the
 * program's own classes, so it can import nothing.
 */
final class Probe_ {
    private static final int MOST_ELEMENTS = 10, MOST_DEPTH = 3, LAST_PASSES = 256;
    static final Probe_ ONE = new Probe_(0, 0, "", "");

    private final java.lang.StringBuilder text = new java.lang.StringBuilder();
    private final java.util.Map<Class<?>, java.lang.reflect.Field[]> fields = new java.util.HashMap<>();
    private final int[] counts, firstCounts, last = new int[LAST_PASSES];
    private final int events;
    private final String letters, name;
    private java.io.OutputStream file;
    private long passes;
    private int current;

    private Probe_(int sites, int events, String letters, String name) {
        counts = new int[sites];
        firstCounts = new int[sites];
        this.events = events;
        this.letters = letters;
        this.name = name;
    }

    /** It is public, as the program's classes have another loader. */
    public static class Log {
        public static boolean begin(int site) {
            ONE.last[(int) (ONE.passes++ % LAST_PASSES)] = ONE.current = site;
            return ONE.counts[site]++ < ONE.events;
        }

        public static boolean first(int site) {
            return ONE.counts[site] == 0 && begin(site);
        }

        public static void record(Object[] values) {
            ONE.text.append(ONE.current);
            for (Object value : values) ONE.spell(value, 0);
            ONE.text.append('\n');
        }

        public static boolean test(int site, boolean value) {
            if (begin(site)) ONE.text.append(site).append(value ? " =1\n" : " =0\n");
            return value;
        }
    }

    boolean records() {
        return counts.length > 0;
    }

    void silence(int site) {
        counts[site] = firstCounts[site] = events;
    }

    void stopped() {
        text.append("!\n");
        for (int at = 0; at < LAST_PASSES && at < passes; at++) text.append(last[at]).append('\n');
    }

    void endRun() throws java.io.IOException {
        if (records()) {
            if (file == null) file = new java.io.FileOutputStream(name);
            file.write(text.append(";\n").toString().getBytes("UTF-8"));
        }
        text.setLength(0);
        fields.clear();
        System.arraycopy(firstCounts, 0, counts, 0, counts.length);
        passes = 0;
    }

    /** The length of an array, a list or a string, or else -1. */
    private static int length(Object value) {
        if (value instanceof CharSequence) return ((CharSequence) value).length();
        if (value instanceof java.util.List) return ((java.util.List<?>) value).size();
        return value != null && value.getClass().isArray() ? java.lang.reflect.Array.getLength(value) : -1;
    }

    private static Object element(Object value, int at) {
        if (at >= length(value)) return null;
        if (value instanceof char[]) return ((char[]) value)[at];
        if (value instanceof Object[]) return ((Object[]) value)[at];
        if (value instanceof CharSequence) return ((CharSequence) value).charAt(at);
        if (value instanceof java.util.List) return ((java.util.List<?>) value).get(at);
        return java.lang.reflect.Array.get(value, at);
    }

    private boolean isLetter(Object cell, int letter) {
        Object code = cell instanceof String && length(cell) == 1 ? element(cell, 0) : cell;
        char sought = letters.charAt(letter);
        return code instanceof Character ? (Character) code == sought : code instanceof Integer && (Integer) code == sought;
    }

    private int place(Object row, int letter) {
        int found = -1;
        for (int at = length(row) - 1; at >= 0; at--) {
            if (isLetter(element(row, at), letter)) found = found == -1 ? at : -2;
        }
        return found;
    }

    private void spellTable(Object rows) {
        for (int letter = 1; letter <= 2; letter++) {
            int row = -1, column = -1;
            for (int at = 0; at < length(rows); at++) {
                int found = place(element(rows, at), letter);
                if (found == -1) continue;
                column = row == -1 ? found : -2;
                row = column == -2 ? -2 : at;
            }
            text.append(" @").append(2 * letter - 2).append(' ').append(row);
            text.append(" @").append(2 * letter - 1).append(' ').append(column);
        }
    }

    private void spellSequence(Object value, int length, int depth) {
        Object second = element(value, 1);
        if (length > 14 && isLetter(element(value, 0), 0)) {
            text.append(" @a ").append(place(value, 1)).append(" @b ").append(place(value, 2));
        } else if (length(second) > 2 && (isLetter(element(second, 0), 0) || isLetter(element(second, 1), 0))) {
            spellTable(value);
        } else {
            text.append(" # ").append(length);
            if (value instanceof CharSequence || length > MOST_ELEMENTS || length > 4 && length(second) > 2) return;
            for (int at = 0; at < length; at++) {
                if (value instanceof java.util.List) text.append(" .get(").append(at).append(')');
                spell(element(value, at), depth + 1);
            }
        }
    }

    private void spellFields(Object value, int depth) {
        Class<?> type = value.getClass();
        if (!fields.containsKey(type)) fields.put(type, type.getDeclaredFields());
        for (java.lang.reflect.Field field : fields.get(type)) {
            if (field.isSynthetic() || java.lang.reflect.Modifier.isStatic(field.getModifiers())) continue;
            text.append(" .").append(field.getName());
            try {
                field.setAccessible(true);
                spell(field.get(value), depth + 1);
            } catch (IllegalAccessException | RuntimeException closed) {
                text.append(" ?");
            }
        }
    }

    private void spell(Object value, int depth) {
        int length = length(value);
        if (value instanceof Number) {
            text.append(' ').append(((Number) value).longValue());
        } else if (value instanceof Boolean) {
            text.append((Boolean) value ? " =1" : " =0");
        } else if (value instanceof Character || value instanceof String && length == 1) {
            text.append(" '").append((int) value.toString().charAt(0));
        } else if (value == null || depth == MOST_DEPTH || length < 0 && !isOpen(value.getClass())) {
            text.append(" ?");
        } else {
            text.append(" (");
            if (length < 0) spellFields(value, depth);
            else spellSequence(value, length, depth);
            text.append(" )");
        }
    }

    /** Of the library's classes, only `Point` is used to hold a position. */
    private static boolean isOpen(Class<?> type) {
        return type.getClassLoader() != null || type.getName().equals("java.awt.Point");
    }
}
