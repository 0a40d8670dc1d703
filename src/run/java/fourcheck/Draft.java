package fourcheck;

import java.io.IOException;
import java.util.Map;

/** A compiled draft, ready to play. */
final class Draft {
    private final Submission submission;
    private final String mainClass;
    private final boolean hasStaticState;
    /** The real streams carry the host's requests and replies. */
    private final boolean usesRealStreams;
    private ClassLoader loader;

    Draft(Javac.Result compiled) {
        submission = new Submission(compiled.classes);
        mainClass = compiled.mainClass;
        usesRealStreams = submission.mentions("java/io/FileDescriptor");
        if (submission.mayPauseOrRunCommands()) {
            new Redirector(submission);
        }
        hasStaticState = new Rewriter(submission).hasStaticState();
        for (Map.Entry<String, byte[]> entry : submission.classes.entrySet()) {
            entry.setValue(StepCounter.counted(entry.getValue(), compiled.paths.get(entry.getKey())));
        }
    }

    Game play(byte[] input, String[] arguments, int outputLimit) throws IOException {
        Game game = new DraftGame(input, outputLimit, submission.classes.keySet());
        if (usesRealStreams) {
            game.report(Notes.note("runaway"));
            return game;
        }
        game.attach();
        System.setErr(game.newErrorStream());
        int threads = Thread.activeCount();
        try {
            Submission.runMain(cleanLoader(), mainClass, arguments, game);
        } catch (OutOfMemoryError heldByStatics) {
            // Even describing the fault needed memory, which is free now that the loader is gone.
            game.report(Notes.fault("fault", heldByStatics, game.ownClasses) + Notes.note("exit", 1));
        }
        Thread.interrupted();
        if (Thread.activeCount() > threads) {
            game.notes.append(Notes.note("unsure"));
        }
        return game;
    }

    private ClassLoader cleanLoader() {
        if (hasStaticState) {
            return submission.newLoader();
        }
        if (loader == null) {
            loader = submission.newLoader();
        }
        return loader;
    }
}
