package fourcheck;

import java.io.IOException;
import java.util.Map;

/** A compiled draft, ready to play. */
final class Draft {
    private final Submission submission;
    private final Player player;
    /** The real streams carry the host's requests and replies. */
    private final boolean usesRealStreams;

    Draft(Javac.Result compiled) {
        submission = new Submission(compiled.classes);
        usesRealStreams = submission.mentions("java/io/FileDescriptor");
        if (submission.mayPauseOrRunCommands()) {
            new Redirector(submission);
        }
        Rewriter rewriter = new Rewriter(submission);
        for (Map.Entry<String, byte[]> entry : submission.classes.entrySet()) {
            entry.setValue(StepCounter.counted(entry.getValue(), compiled.paths.get(entry.getKey())));
        }
        player = new Player(submission, compiled.mainClass, rewriter.classesWithState);
    }

    Game play(byte[] input, String[] arguments, int outputLimit) throws IOException {
        Game game = new DraftGame(input, outputLimit, submission.classes.keySet());
        if (usesRealStreams) {
            game.report(Notes.note("runaway"));
            return game;
        }
        game.attach();
        System.setErr(Game.newErrorStream());
        int threads = Thread.activeCount();
        player.play(arguments, game);
        Thread.interrupted();
        if (Thread.activeCount() > threads) {
            game.notes.append(Notes.note("unsure"));
        }
        return game;
    }
}
