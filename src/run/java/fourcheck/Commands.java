package fourcheck;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringTokenizer;

/**
 * Starts no process for a command that only clears the screen or pauses; src/hosting/environment.cpp has their words.
 * Redirected classes call the public methods.
 */
public final class Commands {
    private static final List<String> IDLE_WORDS = Arrays.asList(System.getenv("FOURCHECK_IDLE_WORDS").split(" "));
    private static final boolean IS_FRESH = System.getenv("FOURCHECK_SPEED").equals("fresh");

    private Commands() {}

    public static Process start(ProcessBuilder builder) throws IOException {
        return isSkipped(String.join(" ", builder.command())) ? new Finished() : builder.start();
    }

    public static Process exec(Runtime runtime, String[] command) throws IOException {
        return isSkipped(String.join(" ", command)) ? new Finished() : runtime.exec(command);
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return exec(runtime, command.trim().split("\\s+"));
    }

    private static boolean isSkipped(String command) {
        if (isIdle(command)) {
            return true;
        }
        if (!IS_FRESH) {
            Game.leaveToAFreshProcess();
        }
        return false;
    }

    private static boolean isIdle(String command) {
        StringTokenizer words = new StringTokenizer(command.toLowerCase(Locale.ROOT), " \t|&;");
        boolean isIdle = words.hasMoreTokens() && IDLE_WORDS.contains(words.nextToken());
        while (isIdle && words.hasMoreTokens()) {
            String word = words.nextToken();
            isIdle = IDLE_WORDS.contains(word) || Character.isDigit(word.charAt(0));
        }
        return isIdle;
    }

    /** A process that has succeeded without a word. */
    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
