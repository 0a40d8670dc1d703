package fourcheck;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** The host that compiles, parses and plays drafts. src/run/workshop.hpp has the protocol. */
final class Workshop {
    private static final byte[] NOTHING = {};

    private final Requests requests = new Requests();
    private final Javac javac;
    private Draft draft;

    Workshop(List<String> options) throws IOException {
        javac = new Javac(options);
        // A class that is first needed when a draft has filled the heap fails to load, and can never be used.
        Notes.fault("fault", new InvocationTargetException(new OutOfMemoryError()), Set.of());
        // Describing a frame of the library's own takes further classes.
        Thread.currentThread().getStackTrace();
    }

    void serve() throws IOException {
        requests.reply(NOTHING, "");
        while (requests.next()) {
            byte verb = requests.input[0];
            byte[] rest = Arrays.copyOfRange(requests.input, 1, requests.input.length);
            if (verb == 'L') {
                requests.reply(NOTHING, load(rest));
            } else if (verb == 'S' || verb == 'U') {
                requests.reply(parse(rest), "");
            } else if (draft == null) {
                requests.reply(NOTHING, Notes.complaint("", 0, "no draft is loaded") + Notes.note("exit", 1));
            } else {
                Game game = draft.play(rest, requests.arguments, requests.outputLimit);
                requests.reply(game.output.toByteArray(), game.notes.toString());
            }
        }
    }

    /** Returns the notes. */
    private String load(byte[] files) throws IOException {
        draft = null;
        try {
            Javac.Result compiled = javac.compile(SourceFile.readAll(files));
            if (compiled.complaint != null) {
                return compiled.complaint;
            }
            draft = new Draft(compiled);
            return "";
        } catch (URISyntaxException | RuntimeException | StackOverflowError failure) {
            return Notes.complaint("", 0, "the compiler failed: " + failure);
        }
    }

    private byte[] parse(byte[] files) throws IOException {
        try {
            return javac.describeSyntax(SourceFile.readAll(files)).getBytes(StandardCharsets.UTF_8);
        } catch (URISyntaxException | RuntimeException | StackOverflowError failure) {
            return NOTHING;
        }
    }
}
