/** Runs each variant of a program on each input, in classes loaded afresh, and says how it ended. */
class Driver_ extends ClassLoader {
    private static final int MOST_SPINS = 200000, MOST_OVERRUNS = 2, MOST_OUTPUT = 1 << 20;
    private static final java.util.Map<String, byte[]> CLASSES = new java.util.HashMap<>();

    /** What the program calls. It is public, as the program's classes have another loader. */
    public static class Run {
        public static int variant;
        public static final boolean[] on = new boolean[1 << 14];
        private static long steps, mostSteps;
        private static int spins, lastSite, passes;
        private static String ending;

        public static boolean step(int site) {
            spins = site == lastSite ? spins + 1 : 0;
            lastSite = site;
            if (spins > MOST_SPINS) stop("endless");
            if (++steps > mostSteps) stop(spins > 2000 ? "endless" : "overran");
            return true;
        }

        public static boolean flip(int pass, boolean holds) {
            return holds != (++passes == pass);
        }

        public static void exit(int status) {
            stop(status == 0 ? "finished" : "crashed");
        }

        private static void stop(String how) {
            if (ending == null && (how.equals("endless") || how.equals("overran"))) Probe_.ONE.stopped();
            if (ending == null) ending = how;
            throw new Error(how, null, false, false) {};
        }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        ClassLoader own = Driver_.class.getClassLoader();
        Class<?> shared = Class.forName(name, false, own);
        if (shared.getClassLoader() != own || name.contains("Driver_") || name.contains("Probe_")) return shared;
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) return loaded;
        byte[] code = CLASSES.get(name);
        if (code == null) CLASSES.put(name, code = read(own.getResourceAsStream(name.replace('.', '/') + ".class")));
        return defineClass(name, code, 0, code.length);
    }

    private static byte[] read(java.io.InputStream stream) {
        java.io.ByteArrayOutputStream all = new java.io.ByteArrayOutputStream();
        byte[] part = new byte[1 << 16];
        try {
            for (int length; (length = stream.read(part)) > 0; ) all.write(part, 0, length);
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        return all.toByteArray();
    }

    private static String run(byte[] given, java.io.File[] copies) throws java.io.IOException {
        java.io.ByteArrayOutputStream printed = new java.io.ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes, int from, int length) {
                if (count > MOST_OUTPUT) Run.stop("overran");
                super.write(bytes, from, length);
            }
        };
        for (java.io.File copy : copies) {
            try (java.io.OutputStream file = new java.io.FileOutputStream(copy)) {
                file.write(given);
            }
        }
        System.setIn(new java.io.ByteArrayInputStream(given));
        System.setOut(new java.io.PrintStream(printed));
        Run.steps = Run.spins = Run.passes = 0;
        Run.ending = null;
        String ending = "finished";
        try {
            java.lang.reflect.Method main = new Driver_().loadClass(Object.class.getName()).getDeclaredMethod("main_", String[].class);
            main.setAccessible(true);
            main.invoke(null, (java.lang.Object) new String[0]);
        } catch (Throwable error) {
            ending = "crashed";
        }
        StringBuilder words = new StringBuilder();
        String text = printed.toString().trim();
        for (char letter : text.substring(Math.max(0, text.length() - 60)).toCharArray()) {
            words.append(letter <= ' ' ? ' ' : letter > '~' ? '?' : letter);
        }
        return (Run.ending == null ? ending : Run.ending) + " " + Run.steps + " " + words;
    }

    public static void main(String[] arguments) throws java.io.IOException {
        java.io.PrintStream report = System.out;
        String[] records = new String(read(System.in), "UTF-8").split("\036");
        java.io.File[] copies = READS_FILES ? new java.io.File(".").listFiles((folder, name) -> name.startsWith("input")) : new java.io.File[0];
        for (int record = 1; record < records.length; record++) {
            String[] fields = records[record].split("\037");
            Run.mostSteps = Long.parseLong(fields[0]);
            String[] numbers = fields[1].trim().split(" ");
            Run.variant = Integer.parseInt(numbers[0]);
            java.util.Arrays.fill(Run.on, false);
            for (int at = 1; at < numbers.length; at++) {
                int which = Integer.parseInt(numbers[at]);
                if (which < 0) Probe_.ONE.silence(~which);
                else Run.on[which] = true;
            }
            StringBuilder lines = new StringBuilder();
            int overruns = 0;
            for (String given : records[0].split("\037")) {
                String line = overruns < MOST_OVERRUNS ? run(given.getBytes("UTF-8"), copies) : "overran 0 ";
                if (line.startsWith("overran") && !Probe_.ONE.records()) overruns++;
                Probe_.ONE.endRun();
                lines.append(line).append('\n');
            }
            report.print(lines);
            report.flush();
        }
    }

    private static final boolean READS_FILES = false;
}
