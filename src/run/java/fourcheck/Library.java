package fourcheck;

import java.util.HashMap;
import java.util.Map;

/** What using each part of Java's library means for the next game in the same process. */
final class Library {
    enum Effect {
        NONE,
        /** Reads a file, which has no effect unless the file is a device. */
        READS_A_FILE,
        /** Changes a setting that Game.attach puts back. */
        UNDONE,
        /** May leave a thread, a file or a setting behind, or reach the real streams. */
        LASTING
    }

    /** By how a member's class, name and descriptor begin. The longest beginning decides. */
    private static final Map<String, Effect> EFFECTS = new HashMap<>();

    static {
        add(Effect.LASTING, "", "java/awt/", "java/net/", "java/nio/channels/", "javax/", "sun/");
        add(Effect.NONE, "java/awt/", "Color.", "Point.");

        add(Effect.LASTING, "java/io/", "File", "RandomAccessFile");
        add(Effect.READS_A_FILE, "java/io/File.", "<init>", "canRead", "exists", "get", "is", "length", "list",
                "separator", "to");
        add(Effect.READS_A_FILE, "java/io/", "FileInputStream.", "FileNotFoundException.", "FileReader.");
        add(Effect.LASTING, "java/nio/", "file/");
        add(Effect.READS_A_FILE, "java/nio/file/", "Files.exists", "Files.lines", "Files.newBufferedReader",
                "Files.read", "Path");

        add(Effect.LASTING, "java/lang/", "Class.forName", "Process", "Runtime.", "ThreadGroup", "ThreadLocal",
                "invoke/MethodHandles", "ref/Cleaner", "reflect/");
        // Only Commands starts a process with these, and never in a warm host.
        add(Effect.NONE, "java/lang/", "Process.", "ProcessBuilder.<init>", "ProcessBuilder.command",
                "ProcessBuilder.inheritIO", "ProcessBuilder.redirect", "ProcessBuilder$Redirect.",
                "Runtime.getRuntime");
        add(Effect.NONE, "java/lang/", "reflect/Array.");
        add(Effect.LASTING, "java/lang/System.", "clearProperty", "getProperties", "inheritedChannel", "set");
        add(Effect.UNDONE, "java/lang/System.", "setIn(", "setOut(");
        add(Effect.LASTING, "java/lang/Thread.", "<init>", "enumerate", "getAllStackTraces", "of", "set", "start");
        add(Effect.UNDONE, "java/lang/Thread.", "interrupt(");

        add(Effect.LASTING, "java/util/", "TimeZone.setDefault", "Timer", "concurrent/", "logging/", "prefs/",
                "stream/Gatherers.mapConcurrent", "stream/StreamSupport");
        add(Effect.UNDONE, "java/util/", "Locale.setDefault");
        // An IDE writes these into catch blocks. Unless it is configured, a logger writes only to stderr.
        add(Effect.NONE, "java/util/logging/", "Level.", "Logger.fine", "Logger.getGlobal", "Logger.getLogger",
                "Logger.info", "Logger.log", "Logger.severe", "Logger.warning");
        // These keep all their state in the object, and start no thread.
        add(Effect.NONE, "java/util/concurrent/", "ArrayBlockingQueue", "Blocking", "Callable", "Concurrent",
                "CopyOnWrite", "CountDownLatch", "LinkedBlocking", "LinkedTransferQueue", "PriorityBlockingQueue",
                "Semaphore", "ThreadLocalRandom", "TimeUnit", "TimeoutException", "atomic/", "locks/");
        add(Effect.LASTING, "java/util/concurrent/", "locks/LockSupport");
        // These hand their work to the common pool of threads.
        add(Effect.LASTING, "java/util/concurrent/ConcurrentHashMap.", "forEach(J", "forEachEntry", "forEachKey",
                "forEachValue", "reduce", "search");
    }

    private Library() {}

    private static void add(Effect effect, String stem, String... endings) {
        for (String ending : endings) {
            EFFECTS.put(stem.concat(ending), effect);
        }
    }

    /** A member is a name and a descriptor. */
    static Effect effectOf(String owner, String member) {
        String name = owner + "." + member;
        // Java 22 to 24 have a console even without a terminal, and it uses the real streams.
        if (name.startsWith("java/lang/System.console") || name.startsWith("java/io/Console.")) {
            return System.console() == null ? Effect.NONE : Effect.LASTING;
        }
        if (member.startsWith("parallel")) {
            return Effect.LASTING;
        }
        String longest = "";
        for (String beginning : EFFECTS.keySet()) {
            if (beginning.length() > longest.length() && name.startsWith(beginning)) {
                longest = beginning;
            }
        }
        return EFFECTS.getOrDefault(longest, Effect.NONE);
    }
}
