package fourcheck;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Writes the events of src/model/trace.hpp. Traced classes call the public methods, with a place's number. */
public final class Trace {
    private static final int NOWHERE = -1;
    /** The file, function and line of each, with a tab after each. */
    private static final List<String> places = new ArrayList<>();
    private static int loopStart = NOWHERE;

    private Trace() {}

    static int newPlace() {
        places.add("");
        return places.size() - 1;
    }

    static void describe(int place, String file, String function, int line) {
        places.set(place, file + "\t" + function + "\t" + line + "\t");
    }

    public static void call(int place) {
        write('C', place, "");
    }

    public static void line(int place) {
        write('L', place, "");
    }

    /** Comes before a jump back to the middle of a line, which may not be taken. */
    public static void mayLoopTo(int place) {
        loopStart = place;
    }

    /** Comes after each place in the middle of a line that can be jumped to. */
    public static void land(int place) {
        if (place == loopStart) {
            line(place);
        }
    }

    public static void leave(int place) {
        write('R', place, "");
    }

    public static void leave(boolean value, int place) {
        write('R', place, String.valueOf(value));
    }

    public static void leave(int value, int place) {
        write('R', place, String.valueOf(value));
    }

    public static void leave(long value, int place) {
        write('R', place, String.valueOf(value));
    }

    public static void leave(Object value, int place) {
        boolean isShown = value instanceof Boolean || value instanceof Integer || value instanceof Long;
        write('R', place, value == null ? "none" : isShown ? value.toString() : "");
    }

    private static void write(char kind, int place, String value) {
        loopStart = NOWHERE;
        Game.showEvent(("\u001e" + kind + places.get(place) + value + "\u001f").getBytes(StandardCharsets.UTF_8));
    }
}
