package fourcheck;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Set;

/** Runs `main` for game after game, each time with the static fields that a new process would have. */
final class Player {
    private static final int RESERVE_BYTES = 512 * 1024;

    private final Submission submission;
    private final String className;
    private final boolean restarts;
    private final boolean needsNewLoaders;
    private Class<?> type;
    private Method main;
    private Method restart;
    /** Room to describe a heap that static fields have filled. The error itself keeps them alive. */
    private byte[] reserve;

    /** `withState` names the classes that have static variables or a static initializer. */
    Player(Submission submission, String className, Set<String> withState) {
        this.submission = submission;
        this.className = className;
        byte[] restartable = withState.size() == 1 && withState.contains(className)
                ? Restarter.restartable(submission.classes.get(className)) : null;
        restarts = restartable != null;
        needsNewLoaders = !restarts && !withState.isEmpty();
        if (restarts) {
            submission.classes.put(className, restartable);
        }
    }

    /** Reports an uncaught exception. Returns false if there was one. */
    boolean play(String[] arguments, Game game) {
        try {
            invokeMain(arguments);
            return true;
        } catch (Throwable thrown) {
            Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            if (error instanceof OutOfMemoryError) {
                reserve = null;
                unload();
            }
            game.report(Notes.fault("fault", error, game.ownClasses) + Notes.note("exit", 1));
            return false;
        } finally {
            if (needsNewLoaders) {
                unload();
            }
        }
    }

    private void invokeMain(String[] arguments) throws ReflectiveOperationException {
        if (type == null) {
            load();
        }
        if (restarts) {
            restart.invoke(null);
        }
        if (main == null) {
            throw new NoSuchMethodException("the class " + type.getName() + " has no main method");
        }
        main.invoke(Submission.receiverOf(main, type),
                main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
    }

    private void load() throws ReflectiveOperationException {
        if (reserve == null) {
            reserve = new byte[RESERVE_BYTES];
        }
        Class<?> loaded = Class.forName(className, true, submission.newLoader());
        if (restarts) {
            restart = loaded.getDeclaredMethod(Restarter.METHOD);
            restart.setAccessible(true);
        }
        main = Submission.mainOf(loaded);
        if (main != null) {
            main.setAccessible(true);
        }
        type = loaded;
    }

    /** The next game loads the classes anew. */
    private void unload() {
        type = null;
        main = null;
        restart = null;
    }
}
