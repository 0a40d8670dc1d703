package fourcheck;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * The streams of one game or call. Rewritten classes call the public methods.
 *
 * <p>Input is handed over a line at a time, as a terminal does. A program that has printed since its last
 * line and reads again is waiting for a person, and is stopped. One that reads on without printing is taking
 * in the whole input, and gets end-of-file.
 */
public class Game {
    /** Unwinds a program that has exited or has been stopped. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        Stop() {
            super(null, null, false, false);
        }
    }

    private static final int ERRORS_LIMIT = 4 * 1024 * 1024;
    private static final Locale FIRST_LOCALE = Locale.getDefault();

    private static Game current;

    final StringBuilder notes = new StringBuilder();
    final ByteArrayOutputStream output = new Page();
    final Set<String> ownClasses;
    final int outputLimit;
    PrintStream screen;
    boolean isOver;
    /** What is printed meanwhile is dropped. */
    boolean isMuted;
    int linesTaken;
    long printed;
    private final Set<String> reported = new HashSet<>();
    private static final byte END_OF_INPUT = 4;

    private final byte[] input;
    private int position;
    private long printedAtLastLine;
    /** Events are in the output, but are not the program's own printing. */
    long traced;
    private long printedAsErrors;
    private BufferedReader lineReader;

    Game(byte[] input, int outputLimit, Set<String> ownClasses) {
        this.input = input;
        this.outputLimit = outputLimit;
        this.ownClasses = ownClasses;
    }

    /** Replaces System.exit. */
    public static void exit(int status) {
        current.end(Notes.note("exit", status & 0xFF));
    }

    /** Replaces IO.readln, which would keep the first game's System.in for the life of the JVM. */
    public static String readln() {
        if (current.lineReader == null) {
            current.lineReader = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        }
        try {
            return current.lineReader.readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public static String readln(String prompt) {
        System.out.print(prompt);
        System.out.flush();
        return readln();
    }

    static void leaveToAFreshProcess() {
        current.end(Notes.note("unsure"));
    }

    static synchronized void showEvent(byte[] event) {
        if (!current.isMuted) {
            current.traced += event.length;
            current.show(event, 0, event.length);
        }
    }

    /** Starts each catch block. */
    public static void caught(Throwable error) {
        if (error instanceof Stop) {
            throw (Stop) error;
        }
        if (Notes.isOutOfBounds(error, current.ownClasses) && !Notes.aroseInProvidedCode(error, current.ownClasses)
                && current.reported.add(String.valueOf(Notes.placeOf(error, current.ownClasses)))) {
            current.report(Notes.fault("seen", error, current.ownClasses));
        }
    }

    /** Becomes System.in and System.out, and undoes all that Library marks as UNDONE. */
    final void attach() throws IOException {
        current = this;
        Pauses.startGame();
        Thread.interrupted();
        Locale.setDefault(FIRST_LOCALE);
        System.setIn(new TypedLines());
        screen = new Screen(new OutputStream() {
            @Override
            public void write(int oneByte) {
                print(new byte[] {(byte) oneByte}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                print(bytes, offset, length);
            }
        });
        System.setOut(screen);
    }

    /**
     * Nobody reads what a warm game prints there, but only a fresh process can judge a flood. A logger keeps the
     * first such stream that it meets, so each counts for the game in hand.
     */
    static PrintStream newErrorStream() throws IOException {
        return new Screen(new OutputStream() {
            @Override
            public void write(int oneByte) {
                write(null, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) {
                current.printedAsErrors += length;
                if (current.printedAsErrors > ERRORS_LIMIT) {
                    current.endFloodOfErrors();
                }
            }
        });
    }

    void endFloodOfErrors() {
        end(Notes.note("unsure"));
    }

    /** Makes the first read stop the program, whether or not it has printed. */
    final void refuseInput() {
        printedAtLastLine = -1;
    }

    void print(byte[] bytes, int offset, int length) {
        if (!isMuted) {
            printed += length;
            show(bytes, offset, length);
        }
    }

    void show(byte[] bytes, int offset, int length) {
        if (isOver) {
            throw new Stop();
        }
        output.write(bytes, offset, length);
        if (output.size() > outputLimit) {
            end("");
        }
    }

    void report(String note) {
        if (!isOver) {
            notes.append(note);
        }
    }

    void end(String note) {
        report(note);
        isOver = true;
        throw new Stop();
    }

    /** Takes no lock. */
    private static final class Page extends ByteArrayOutputStream {
        Page() {
            super(4096);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            if (length > buf.length - count) {
                buf = Arrays.copyOf(buf, Math.max(2 * buf.length, count + length));
            }
            System.arraycopy(bytes, offset, buf, count, length);
            count += length;
        }

        @Override
        public int size() {
            return count;
        }
    }

    /** Skips PrintStream's character encoder and its lock, which cost more than a student's whole game. */
    private static final class Screen extends PrintStream {
        private static final byte[] NEWLINE = {'\n'};

        Screen(OutputStream destination) throws IOException {
            super(destination, false, "UTF-8");
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            OutputStream destination = out;
            try {
                if (destination != null) {
                    destination.write(bytes, offset, length);
                    return;
                }
            } catch (IOException failure) {
                // As for a stream that is closed.
            }
            setError();
        }

        @Override
        public void print(int number) {
            print(Integer.toString(number));
        }

        @Override
        public void print(Object value) {
            print(String.valueOf(value));
        }

        @Override
        public void print(String text) {
            byte[] bytes = String.valueOf(text).getBytes(StandardCharsets.UTF_8);
            write(bytes, 0, bytes.length);
        }

        @Override
        public void print(char character) {
            if (Character.isSurrogate(character)) {
                super.print(character);
            } else {
                print(String.valueOf(character));
            }
        }

        @Override
        public void println() {
            write(NEWLINE, 0, 1);
        }

        @Override
        public void println(String text) {
            print(String.valueOf(text).concat("\n"));
        }

        @Override
        public void println(Object value) {
            println(String.valueOf(value));
        }

        @Override
        public void println(char character) {
            print(character);
            println();
        }
    }

    private final class TypedLines extends InputStream {
        private boolean isClosed;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (isClosed) {
                throw new IOException("Stream closed");
            }
            if ((position == input.length || input[position] == END_OF_INPUT) && length > 0) {
                return runOut();
            }
            int count = 0;
            while (count < length && position < input.length && (count == 0 || input[position - 1] != '\n')) {
                buffer[offset + count++] = input[position++];
            }
            printedAtLastLine = printed;
            if (count > 0 && input[position - 1] == '\n') {
                linesTaken++;
                report(Notes.read(printed + traced));
            }
            return count;
        }

        @Override
        public void close() {
            isClosed = true;
        }

        private int runOut() {
            if (position == input.length && printed > printedAtLastLine) {
                end(Notes.note("wanted-input"));
            }
            if (reported.add("end-of-input")) {
                report(Notes.note("end-of-input"));
            }
            return -1;
        }
    }
}
