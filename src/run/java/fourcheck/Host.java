package fourcheck;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The warm host: answers requests until its stdin closes. src/run/host.hpp has the protocol. */
final class Host {
    private final DataInputStream requests =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);
    private final Submission submission;
    private final Rewriter rewriter;

    Host(Submission submission) {
        this.submission = submission;
        this.rewriter = new Rewriter(submission);
    }

    void serve(String className, boolean isForCalls, boolean isFresh) throws IOException {
        reply(new byte[0], rewriter.canShareAProcess || isFresh ? "" : Notes.note("unsure"));
        Caller caller = new Caller(submission, rewriter, className);
        ClassLoader loader = submission.newLoader();
        while (true) {
            byte[] input;
            try {
                input = new byte[readNumber()];
            } catch (EOFException closed) {
                return;
            }
            Game game = new Game(isForCalls ? new byte[0] : input, readNumber(), submission.classes.keySet());
            readNumber();  // The memory limit, which -Xmx already holds.
            requests.readFully(input);
            game.attach();
            System.setErr(game.newErrorStream());
            if (isForCalls) {
                caller.answer(new String(input, StandardCharsets.UTF_8), game);
            } else {
                // Classes with nothing to reset keep their loader, and so their compiled code.
                Submission.runMain(rewriter.hasStaticState() ? submission.newLoader() : loader, className, game);
            }
            reply(game.output.toByteArray(), game.notes.toString());
        }
    }

    private int readNumber() throws IOException {
        return Integer.reverseBytes(requests.readInt());
    }

    private void reply(byte[] output, String notes) throws IOException {
        byte[] errors = notes.getBytes(StandardCharsets.UTF_8);
        ByteBuffer reply = ByteBuffer.allocate(2 * Integer.BYTES + output.length + errors.length);
        reply.order(ByteOrder.LITTLE_ENDIAN).putInt(output.length).putInt(errors.length).put(output).put(errors);
        replies.write(reply.array());
    }
}
