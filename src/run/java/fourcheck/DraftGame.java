package fourcheck;

import java.util.Set;

/**
 * A game that ends itself when it runs away, which spares the warm process. Its work is counted in steps, each
 * about one turn of a loop, so that the result is repeatable. Counted classes call the public methods.
 */
public final class DraftGame extends Game {
    private static final long STEPS_TO_START = 1_000_000;
    /** Drawing a board of 25 by 25 and scanning all of it takes about a tenth of this. */
    private static final long STEPS_PER_LINE = 300_000;
    private static final int CHARACTERS_PER_STEP = 16;

    private static DraftGame playing;
    private static long steps;
    private static long allowed;

    DraftGame(byte[] input, int outputLimit, Set<String> ownClasses) {
        super(input, outputLimit, ownClasses);
        playing = this;
        steps = 0;
        allowed = STEPS_TO_START;
    }

    /** Once the steps are used up, each call throws, so not even a `finally` can keep a loop going. */
    public static void spend(int count) {
        steps += count;
        if (steps > allowed) {
            allowed = STEPS_TO_START + STEPS_PER_LINE * playing.linesTaken;
            if (steps > allowed) {
                playing.runAway();
            }
        }
    }

    /** A loop that adds to a string gets slower with each turn. */
    public static void spendOn(String joined) {
        spend(joined.length() / CHARACTERS_PER_STEP);
    }

    @Override
    void show(byte[] bytes, int offset, int length) {
        if (length > outputLimit - output.size()) {
            runAway();
        }
        super.show(bytes, offset, length);
    }

    @Override
    void endFloodOfErrors() {
        runAway();
    }

    void runAway() {
        end(Notes.note("runaway"));
    }
}
