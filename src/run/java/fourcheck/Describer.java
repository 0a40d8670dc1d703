package fourcheck;

import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts the values of one reply, which share its room, into the words of src/hosting/call_sequence.hpp. */
final class Describer {
    private static final int DEEPEST = 16;
    private static final int LARGEST_VALUE = 64 * 1024;
    private static final int LARGEST_REPLY = 1024 * 1024;
    private static final String LEFT_OUT = "o0:...";
    /** As Object.toString gives it, which differs from run to run. */
    private static final Pattern ADDRESS = Pattern.compile("[\\w;]@[0-9a-f]{5,8}\\b(?!\\.\\w)");

    private final StringBuilder words = new StringBuilder();
    private final Set<Object> holders = Collections.newSetFromMap(new IdentityHashMap<>());
    private int room = LARGEST_REPLY;

    String describe(Object value) {
        words.setLength(0);
        holders.clear();
        try {
            add(value);
        } catch (RuntimeException | StackOverflowError unreadable) {
            return LEFT_OUT;
        }
        room -= words.length();
        return words.substring(1);
    }

    private void add(Object value) {
        if (value == null) {
            addWord('n', 0, "");
        } else if (value instanceof Boolean) {
            addWord('b', 0, value.toString());
        } else if (value instanceof Double || value instanceof Float || value instanceof BigDecimal) {
            addWord('d', 0, value.toString().replace("Infinity", "inf").replace("NaN", "nan"));
        } else if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte
                || value instanceof BigInteger) {
            addWord('i', 0, value.toString());
        } else if (value instanceof String || value instanceof Character) {
            addWord('t', 0, value.toString());
        } else if (holders.size() > DEEPEST || !holders.add(value)) {
            addWord('o', 0, "...");
        } else {
            addHolder(value);
            holders.remove(value);
        }
    }

    private void addHolder(Object value) {
        if (value.getClass().isArray()) {
            addWord('l', Array.getLength(value), "");
            for (int i = 0; i < Array.getLength(value); i++) {
                add(Array.get(value, i));
            }
        } else if (value instanceof Collection) {
            addAll(value instanceof Set ? 's' : 'l', "", (Collection<?>) value);
        } else if (value instanceof Map) {
            addWord('m', ((Map<?, ?>) value).size(), "");
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                addAll('l', "", Arrays.asList(entry.getKey(), entry.getValue()));
            }
        } else {
            addAll('o', value.getClass().getSimpleName(), ownText(value));
        }
    }

    private void addAll(char kind, String text, Collection<?> items) {
        addWord(kind, items.size(), text);
        for (Object item : items) {
            add(item);
        }
    }

    /** This runs the student's code unasked, so nothing that it throws counts. */
    private static List<String> ownText(Object value) {
        try {
            String text = Sequence.hasOwnText(value) ? value.toString() : null;
            return text == null || ADDRESS.matcher(text).find() ? List.of() : List.of(text);
        } catch (RuntimeException | StackOverflowError failure) {
            return List.of();
        }
    }

    private void addWord(char kind, int count, String text) {
        words.append(' ').append(kind).append(count).append(':');
        for (byte one : text.substring(0, Math.min(text.length(), LARGEST_VALUE)).getBytes(StandardCharsets.UTF_8)) {
            if (one > 0 && Character.isLetterOrDigit(one)) {
                words.append((char) one);
            } else {
                words.append('%').append(Integer.toHexString(one & 0xFF | 0x100), 1, 3);
            }
        }
        if (words.length() > Math.min(room, LARGEST_VALUE)) {
            throw new IllegalStateException("too large");
        }
    }
}
