package fourcheck;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.StringJoiner;
import java.util.TreeSet;

/**
 * Calls one of the game's required methods and describes what it did. fourcheck does the comparing.
 *
 * <p>A request is the method's name, then a line per argument: its type, a tab and its value.
 */
final class Caller {
    private static final String ROW_SEPARATOR = "\u001f";

    private final Submission submission;
    private final Rewriter rewriter;
    private final String className;
    private ClassLoader loader;

    Caller(Submission submission, Rewriter rewriter, String className) {
        this.submission = submission;
        this.rewriter = rewriter;
        this.className = className;
    }

    void answer(String request, Game game) {
        String[] lines = request.split("\n");
        Object[] arguments = new Object[lines.length - 1];
        Class<?>[] types = new Class<?>[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = readArgument(lines[i + 1]);
            types[i] = arguments[i] instanceof Integer ? int.class
                    : arguments[i] instanceof Character ? char.class : char[][].class;
        }
        game.refuseInput();
        game.report(Notes.note("globals", String.join(" ", rewriter.changingVariablesOf(lines[0]))));
        boolean usesStatics = !rewriter.variablesOf(lines[0]).isEmpty();
        try {
            // A static field that an earlier call's initializer set may hold that call's streams.
            if (loader == null || usesStatics) {
                loader = submission.newLoader();
            }
            Class<?> type = Class.forName(className, true, loader);
            game.output.reset();
            call(type, lines[0], types, arguments, game);
        } catch (Throwable thrown) {
            Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            game.notes.append(error instanceof Game.Stop ? Notes.note("returned", "exit", 0, "")
                    : Notes.fault("fault", error, game.ownClasses));
            loader = null;
        }
        if (rewriter.changesSettings || usesStatics) {
            loader = null;
        }
        for (Object argument : arguments) {
            if (argument instanceof char[][]) {
                game.report(Notes.note("board", boardText((char[][]) argument)) + sharedRows((char[][]) argument));
            }
        }
    }

    private static void call(Class<?> type, String name, Class<?>[] types, Object[] arguments, Game game)
            throws ReflectiveOperationException {
        Method method;
        try {
            method = type.getDeclaredMethod(name, types);
        } catch (NoSuchMethodException absent) {
            game.report(whyAbsent(type, name));
            return;
        }
        if (!Modifier.isStatic(method.getModifiers()) && !Submission.hasInstanceMain(type)) {
            game.report(Notes.note("returned", "not-static", 0, ""));
            return;
        }
        Object receiver = Submission.receiverOf(method, type);
        game.output.reset();
        method.setAccessible(true);
        game.report(returned(method.invoke(receiver, arguments)));
    }

    private static String whyAbsent(Class<?> type, String name) {
        TreeSet<String> others = new TreeSet<>();
        TreeSet<String> overloads = new TreeSet<>();
        for (Method method : type.getDeclaredMethods()) {
            others.add(method.getName());
            if (method.getName().equals(name)) {
                overloads.add(Sequence.parametersOf(method));
            }
        }
        return overloads.isEmpty() ? Notes.note("returned", "missing", 0, String.join(" ", others))
                : Notes.note("returned", "arguments", 0, overloads.first());
    }

    private static Object readArgument(String line) {
        String value = line.substring(line.indexOf('\t') + 1);
        if (line.startsWith("int")) {
            return Integer.valueOf(value);
        }
        if (line.startsWith("char")) {
            return value.charAt(0);
        }
        String[] rows = value.split(ROW_SEPARATOR);
        char[][] board = new char[rows.length][];
        for (int row = 0; row < rows.length; row++) {
            board[row] = rows[row].toCharArray();
        }
        return board;
    }

    private static String returned(Object value) {
        if (value instanceof Boolean) {
            return Notes.note("returned", "bool", (Boolean) value ? 1 : 0, value);
        }
        if (value instanceof Integer || value instanceof Long || value instanceof Short) {
            return Notes.note("returned", "int", ((Number) value).longValue() != 0 ? 1 : 0, value);
        }
        if (value instanceof char[][]) {
            return Notes.note("returned", "board", 1, boardText((char[][]) value)) + sharedRows((char[][]) value);
        }
        if (value instanceof int[]) {
            return Notes.note("returned", "sequence", 1, Arrays.toString((int[]) value));
        }
        return value == null ? Notes.note("returned", "none", 0, "nothing")
                : Notes.note("returned", "other", 1, "a " + value.getClass().getSimpleName());
    }

    private static String boardText(char[][] board) {
        StringJoiner text = new StringJoiner(ROW_SEPARATOR);
        for (char[] row : board) {
            text.add(row == null ? "" : new String(row).replace('\0', '?'));
        }
        return text.toString();
    }

    private static String sharedRows(char[][] board) {
        return new HashSet<>(Arrays.asList(board)).size() < board.length ? Notes.note("shared-rows") : "";
    }
}
