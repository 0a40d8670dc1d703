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
        Caller caller = new Caller(submission, rewriter, className);
        ClassLoader loader = submission.newLoader();
        while (requests.next()) {
            Game game = new Game(isForCalls ? new byte[0] : requests.input, requests.outputLimit,
                    submission.classes.keySet());
            game.attach();
            System.setErr(game.newErrorStream());
            if (isForCalls && requests.input[0] != '*') {
                caller.answer(new String(requests.input, StandardCharsets.UTF_8), game);
            } else {
                // Classes with nothing to reset keep their loader, and so their compiled code.
                ClassLoader clean = rewriter.hasStaticState() ? submission.newLoader() : loader;
                if (isForCalls) {
                    new Sequence(clean, className, game).answer(requests.input);
                } else {
                    Submission.runMain(clean, className, requests.arguments, game);
                }
            }
            requests.reply(game.output.toByteArray(), game.notes.toString());
        }
    }
}
