package fourcheck;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the helper tells fourcheck, as marked lines on stderr. src/hosting/notes.cpp reads them. */
final class Notes {
    private static final int LONGEST_MESSAGE = 300;
    /** Arrays, lists and strings each have their own words, and some leave out the size. */
    private static final String INDEX_AND_SIZE =
            "[Ii]ndex(?: out of range)?:? (-?\\d+)(?:(?: out of bounds for length|, ?length|, Size:) (\\d+))?";

    /** The paths of the files that the lab provides, each between tabs. */
    private static final String PROVIDED =
            "\t".concat(String.valueOf(System.getenv("FOURCHECK_PROVIDED"))).concat("\t");

    private Notes() {}

    static String note(Object... fields) {
        StringBuilder text = new StringBuilder("\u001efourcheck");
        for (Object field : fields) {
            text.append('\t').append(String.valueOf(field).replace('\t', ' ').replace('\n', ' '));
        }
        return text.append('\n').toString();
    }

    /** Sent for every line taken, so it skips the cost of `note`. */
    static String read(long printedSoFar) {
        return "\u001efourcheck\tread\t".concat(Long.toString(printedSoFar)).concat("\n");
    }

    /** Describes an exception, at the innermost line of the student's own code. */
    static String fault(String name, Throwable thrown, Set<String> ownClasses) {
        Throwable error = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null
                ? thrown.getCause() : thrown;
        StackTraceElement place = placeOf(error, ownClasses);
        String details = error.getMessage() == null ? "" : ": " + error.getMessage();
        String message = error.getClass().getSimpleName() + details;
        Matcher numbers = Pattern.compile(INDEX_AND_SIZE).matcher(message);
        boolean hasNumbers = numbers.find();
        String kind = error instanceof OutOfMemoryError ? "memory"
                : isOutOfBounds(error, ownClasses) ? "bounds" : "crash";
        return note(name, kind, place == null ? "" : place.getFileName(), place == null ? 0 : place.getLineNumber(),
                hasNumbers ? numbers.group(1) : "", hasNumbers && numbers.group(2) != null ? numbers.group(2) : "",
                message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
    }

    /** Why a draft does not compile. */
    static String complaint(String file, long line, String message) {
        return note("fault", "crash", file, line, "", "",
                message.substring(0, Math.min(message.length(), LONGEST_MESSAGE)));
    }

    /** The innermost frame of the student's own code, or null. */
    static StackTraceElement placeOf(Throwable error, Set<String> ownClasses) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (ownClasses.contains(frame.getClassName()) && !isProvided(frame)) {
                return frame;
            }
        }
        return null;
    }

    static boolean aroseInProvidedCode(Throwable error, Set<String> ownClasses) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (ownClasses.contains(frame.getClassName())) {
                return isProvided(frame);
            }
        }
        return false;
    }

    private static boolean isProvided(StackTraceElement frame) {
        return PROVIDED.replace('/', '\t').contains("\t" + frame.getFileName() + "\t");
    }

    /** False for an exception that the student's code made itself, which is no access out of bounds. */
    static boolean isOutOfBounds(Throwable error, Set<String> ownClasses) {
        if (!(error instanceof IndexOutOfBoundsException)) {
            return false;
        }
        StackTraceElement[] frames = error.getStackTrace();
        return frames.length == 0 || !ownClasses.contains(frames[0].getClassName())
                || String.valueOf(error.getMessage()).contains(" out of bounds for length ");
    }
}
