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
import java.util.Arrays;

/** A host's end of the protocol in src/hosting/protocol.hpp. */
final class Requests {
    byte[] input;
    int outputLimit;
    String[] arguments;
    private final DataInputStream requests =
            new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    private final OutputStream replies = new FileOutputStream(FileDescriptor.out);

    /** Waits for a request. Returns false when there will be no more. */
    boolean next() throws IOException {
        try {
            input = new byte[readNumber()];
        } catch (EOFException closed) {
            return false;
        }
        outputLimit = readNumber();
        readNumber();  // The memory limit, which -Xmx already holds.
        byte[] words = new byte[readNumber()];
        requests.readFully(input);
        requests.readFully(words);
        String[] ended = new String(words, StandardCharsets.UTF_8).split("\0", -1);
        arguments = Arrays.copyOf(ended, ended.length - 1);
        return true;
    }

    void reply(byte[] output, String notes) throws IOException {
        byte[] errors = notes.getBytes(StandardCharsets.UTF_8);
        ByteBuffer reply = ByteBuffer.allocate(2 * Integer.BYTES + output.length + errors.length);
        reply.order(ByteOrder.LITTLE_ENDIAN).putInt(output.length).putInt(errors.length).put(output).put(errors);
        replies.write(reply.array());
    }

    private int readNumber() throws IOException {
        return Integer.reverseBytes(requests.readInt());
    }
}
