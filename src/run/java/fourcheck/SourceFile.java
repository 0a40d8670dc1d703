package fourcheck;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/** One file of a draft, decoded as the real build would. */
final class SourceFile extends SimpleJavaFileObject {
    /** As Latin-1 reads it. */
    private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

    final String path;
    final String text;
    /** The real build stages a file under this name. */
    String publicClass = "";
    private final Charset charset;
    private final int skipped;

    private SourceFile(String path, String bytes, Charset charset) throws URISyntaxException {
        super(new URI("draft", null, "/draft/" + path, null), Kind.SOURCE);
        this.path = path;
        this.charset = charset;
        this.skipped = bytes.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
        this.text = decode(bytes.substring(skipped), charset);
    }

    /** Takes a path, a NUL, the bytes and a NUL for each file. */
    static List<SourceFile> readAll(byte[] request) throws URISyntaxException {
        String[] fields = new String(request, StandardCharsets.ISO_8859_1).split("\0", -1);
        Charset charset = StandardCharsets.UTF_8;
        for (int i = 1; i < fields.length; i += 2) {
            if (!isUtf8(fields[i].getBytes(StandardCharsets.ISO_8859_1))) {
                charset = StandardCharsets.ISO_8859_1;
            }
        }
        List<SourceFile> files = new ArrayList<>();
        for (int i = 1; i < fields.length; i += 2) {
            files.add(new SourceFile(decode(fields[i - 1], StandardCharsets.UTF_8), fields[i], charset));
        }
        return files;
    }

    private static boolean isUtf8(byte[] bytes) {
        return Arrays.equals(new String(bytes, StandardCharsets.UTF_8).getBytes(StandardCharsets.UTF_8), bytes);
    }

    private static String decode(String bytes, Charset charset) {
        return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), charset);
    }

    /** Where each character of the text starts in the bytes that were sent, and where the last one ends. */
    int[] byteOffsets() {
        int[] offsets = new int[text.length() + 1];
        offsets[0] = skipped;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isOneByte = c < 0x80 || !charset.equals(StandardCharsets.UTF_8);
            offsets[i + 1] = offsets[i] + (isOneByte ? 1 : c < 0x800 || Character.isSurrogate(c) ? 2 : 3);
        }
        return offsets;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind wanted) {
        return publicClass.isEmpty() ? super.isNameCompatible(simpleName, wanted)
                : wanted == Kind.SOURCE && simpleName.equals(publicClass);
    }
}
