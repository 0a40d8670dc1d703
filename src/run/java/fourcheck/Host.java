package fourcheck;

import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The warm host: answers requests until its stdin closes. */
final class Host {
    private final Requests requests = new Requests();
    private final Submission submission;
    private final Rewriter rewriter;

    Host(Submission submission) {
        this.submission = submission;
        this.rewriter = new Rewriter(submission);
    }

    void serve(String className, boolean isForCalls, boolean isFresh) throws IOException {
        requests.reply(new byte[0], rewriter.canShareAProcess || isFresh ? "" : Notes.note("unsure"));
        if (isForCalls) {
            serveCalls(className);
            return;
        }
        Player player = new Player(submission, className, rewriter.classesWithState);
        while (requests.next()) {
            Game game = begin(requests.input);
            player.play(requests.arguments, game);
            requests.reply(game.output.toByteArray(), game.notes.toString());
        }
    }

    private void serveCalls(String className) throws IOException {
        Caller caller = new Caller(submission, rewriter, className);
        ClassLoader loader = submission.newLoader();
        while (requests.next()) {
            Game game = begin(new byte[0]);
            if (requests.input[0] != '*') {
                caller.answer(new String(requests.input, StandardCharsets.UTF_8), game);
            } else {
                // Classes with nothing to reset keep their loader, and so their compiled code.
                ClassLoader clean = rewriter.classesWithState.isEmpty() ? loader : submission.newLoader();
                new Sequence(clean, className, game).answer(requests.input);
            }
            requests.reply(game.output.toByteArray(), game.notes.toString());
        }
    }

    private Game begin(byte[] input) throws IOException {
        Game game = new Game(input, requests.outputLimit, submission.classes.keySet());
        game.attach();
        System.setErr(Game.newErrorStream());
        return game;
    }
}
