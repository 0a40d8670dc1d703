package fourcheck;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/** Loads the classes that most runs need, for the JVM to put in an archive. See src/run/java/class_archive.cpp. */
final class Rehearsal {
    private static final List<Class<?>> NOT_REHEARSED = List.of(
            Launcher.class, Host.class, Requests.class, Commands.class, Tracer.class, Trace.class);

    /** Stands for a student's program. */
    static final class Sample {
        static List<Integer> numbers = new ArrayList<>();

        private Sample() {}

        static int first(char[][] board) {
            return board[0][0];
        }

        public static void main(String[] arguments) throws IOException, InterruptedException {
            System.out.println(new BufferedReader(new InputStreamReader(System.in)).readLine());
            Scanner keys = new Scanner(System.in);
            numbers.add(keys.nextInt());
            System.out.printf("%s %d %.2f%n", keys.next(), numbers.get(0), keys.nextDouble());
            System.out.println(Arrays.toString(keys.nextLine().trim().split("\\s+")));
            Thread.sleep(0);
            numbers.get(1);
        }
    }

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        for (Class<?> type : NOT_REHEARSED) {
            type.getDeclaredClasses();
        }
        String name = Sample.class.getName();
        Submission submission;
        try (InputStream bytes = Sample.class.getResourceAsStream("Rehearsal$Sample.class")) {
            submission = new Submission(Map.of(name, bytes.readAllBytes()));
        }
        new Redirector(submission);
        Rewriter rewriter = new Rewriter(submission);
        Game game = new Game(bytesOf("line\n1 word 2.5 the rest\n"), Integer.MAX_VALUE, submission.classes.keySet());
        game.attach();
        Game.newErrorStream();
        new Player(submission, name, rewriter.classesWithState).play(arguments, game);
        new Caller(submission, rewriter, name).answer("first\nboard\txo", game);
        new Sequence(submission.newLoader(), name, game).answer(bytesOf("*\nt1:first l1: l1: t0:x"));
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
