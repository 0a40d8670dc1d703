package fourcheck;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Set;

/** fourcheck's way into Java: starts what FOURCHECK_TASK and FOURCHECK_SPEED ask for. */
public final class Launcher {
    private static final PrintStream REAL_OUTPUT = System.out;
    private static final PrintStream REAL_ERRORS = System.err;

    /** A game with the process to itself, on the real streams. */
    private static final class FreshGame extends Game {
        FreshGame(byte[] input, Set<String> ownClasses) {
            super(input, Integer.MAX_VALUE, ownClasses);
        }

        /** Only here can a program have threads. */
        @Override
        void print(byte[] bytes, int offset, int length) {
            synchronized (screen) {
                super.print(bytes, offset, length);
            }
        }

        @Override
        void show(byte[] bytes, int offset, int length) {
            REAL_OUTPUT.write(bytes, offset, length);
            REAL_OUTPUT.flush();
        }

        @Override
        void report(String note) {
            send(note);
        }

        @Override
        void end(String note) {
            send(note);
            Runtime.getRuntime().halt(0);
        }
    }

    private Launcher() {}

    private static void send(String note) {
        REAL_ERRORS.print(note);
        REAL_ERRORS.flush();
    }

    /**
     * Takes the folder of classes, the class with `main`, and the class with the required methods, and then the
     * program's own arguments. For drafts, javac's options stand in place of all but the folder.
     */
    public static void main(String[] arguments) throws IOException {
        String task = System.getenv("FOURCHECK_TASK");
        boolean isFresh = System.getenv("FOURCHECK_SPEED").equals("fresh");
        boolean isSequence = System.getenv("FOURCHECK_SEQUENCE") != null;
        boolean isForCalls = task.equals("call") || isSequence;
        Submission submission = new Submission(new File(arguments[0]));
        boolean isHost = !isFresh || (isForCalls && !isSequence);
        boolean isTyped = !isHost && !new File("/proc/self/fd/0").isFile();
        System.setProperty("user.name", System.getenv("USER"));
        System.setProperty("user.home", System.getenv("HOME"));
        if (task.equals("draft")) {
            new Workshop(Arrays.asList(arguments).subList(1, arguments.length)).serve();
            Runtime.getRuntime().halt(0);
        }
        // Loading ASM would slow every fresh start.
        if (!isTyped && submission.mayPauseOrRunCommands()) {
            new Redirector(submission);
        }
        if (!isTyped && task.equals("trace")) {
            Tracer.addProbes(submission);
        }
        if (isHost) {
            Host host = new Host(submission);
            send(Notes.note("started"));
            host.serve(arguments[isForCalls ? 2 : 1], isForCalls, isFresh);
            Runtime.getRuntime().halt(0);
        }
        if (task.equals("observe")) {
            new Rewriter(submission);
        }
        byte[] input = isTyped ? new byte[0] : new FileInputStream(FileDescriptor.in).readAllBytes();
        Game game = new FreshGame(isForCalls ? new byte[0] : input, submission.classes.keySet());
        if (!isTyped) {
            game.attach();
        }
        send(Notes.note("started"));
        if (isForCalls) {
            new Sequence(submission.newLoader(), arguments[2], game).answer(input);
            Runtime.getRuntime().halt(0);
        }
        String[] ownArguments = Arrays.copyOfRange(arguments, 3, arguments.length);
        if (!new Player(submission, arguments[1], Set.of()).play(ownArguments, game)) {
            System.exit(1);
        }
    }
}
