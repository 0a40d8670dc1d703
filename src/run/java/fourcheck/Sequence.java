package fourcheck;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;

/** Makes a sequence of calls, of static methods or on one object. src/hosting/call_sequence.hpp has the protocol. */
final class Sequence {
    private static final List<String> TEXT_METHODS = List.of("toString", "__str__", "__repr__");
    private static final int LONGEST_DETAIL = 2000;

    private final ClassLoader loader;
    private final String entry;
    private final Game game;
    private final Describer describer = new Describer();
    private final List<Class<?>> classes = new ArrayList<>();
    private Object instance;
    /** What the call in hand was given. */
    private Object[] arguments;

    Sequence(ClassLoader loader, String entry, Game game) {
        this.loader = loader;
        this.entry = entry;
        this.game = game;
    }

    static boolean hasOwnText(Object value) {
        try {
            return value.getClass().getMethod("toString").getDeclaringClass() != Object.class;
        } catch (NoSuchMethodException impossible) {
            return false;
        }
    }

    static String parametersOf(Executable callee) {
        StringJoiner parameters = new StringJoiner(", ");
        for (Class<?> parameter : callee.getParameterTypes()) {
            parameters.add(parameter.getSimpleName());
        }
        return parameters.toString();
    }

    void answer(byte[] request) {
        String[] lines = new String(request, StandardCharsets.UTF_8).split("\n");
        boolean makesAnObject = lines[0].equals("*object");
        game.refuseInput();
        try {
            for (int i = 1; i < lines.length && !game.isOver && (i == 1 || !makesAnObject || instance != null); i++) {
                attempt(new Value(Arrays.asList(lines[i].split(" ")).iterator()), makesAnObject);
            }
        } catch (Game.Stop stopped) {
            // A `toString` has ended the program.
        }
    }

    private void attempt(Value call, boolean makesAnObject) {
        arguments = new Object[0];
        try {
            if (instance != null) {
                callMethod(call, lineageOf(instance.getClass()));
            } else if (makesAnObject) {
                construct(call);
            } else {
                callMethod(call, classes());
            }
        } catch (Throwable thrown) {
            Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
            report("raised", error.getClass().getSimpleName(), null);
            game.report(Notes.fault("raised", error, game.ownClasses));
        }
    }

    /** The entry first. None is initialized yet. */
    private List<Class<?>> classes() throws ClassNotFoundException {
        if (classes.isEmpty()) {
            for (String name : new TreeSet<>(game.ownClasses)) {
                classes.add(name.equals(entry) ? 0 : classes.size(), Class.forName(name, false, loader));
            }
        }
        return classes;
    }

    /** A class, and then those of the student's that it inherits from. */
    private List<Class<?>> lineageOf(Class<?> type) {
        List<Class<?>> lineage = new ArrayList<>();
        if (type != null && game.ownClasses.contains(type.getName())) {
            lineage.add(type);
            lineage.addAll(lineageOf(type.getSuperclass()));
            for (Class<?> implemented : type.getInterfaces()) {
                lineage.addAll(lineageOf(implemented));
            }
        }
        return lineage;
    }

    private void construct(Value call) throws ReflectiveOperationException {
        List<Executable> overloads = new ArrayList<>();
        TreeSet<String> names = new TreeSet<>();
        for (Class<?> type : classes()) {
            names.add(type.getSimpleName());
            if (type.getSimpleName().equals(call.text)) {
                overloads.addAll(Arrays.asList(type.getDeclaredConstructors()));
            }
        }
        Executable chosen = choose(overloads, call, names);
        if (chosen != null) {
            instance = ((Constructor<?>) chosen).newInstance(arguments);
            send("normally", "", "o0:" + call.text);
        }
    }

    private void callMethod(Value call, List<Class<?>> owners) throws ReflectiveOperationException {
        if (instance != null && TEXT_METHODS.contains(call.text) && call.items.isEmpty() && hasOwnText(instance)) {
            report("normally", "", instance.toString());
            return;
        }
        List<Executable> overloads = new ArrayList<>();
        List<Executable> needingAnObject = new ArrayList<>();
        TreeSet<String> names = new TreeSet<>();
        for (Class<?> owner : owners) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.isSynthetic()) {
                    names.add(method.getName());
                }
                if (!method.isSynthetic() && method.getName().equals(call.text)) {
                    boolean isCallable = instance != null || Modifier.isStatic(method.getModifiers())
                            || Submission.hasInstanceMain(owner);
                    (isCallable ? overloads : needingAnObject).add(method);
                }
            }
        }
        if (overloads.isEmpty() && !needingAnObject.isEmpty()) {
            report("not-static", "", null);
        } else if (!overloads.isEmpty() || !reportsField(call.text, owners)) {
            Method method = (Method) choose(overloads, call, names);
            if (method != null) {
                Class<?> owner = method.getDeclaringClass();
                Object receiver = instance != null ? instance : Submission.receiverOf(method, owner);
                report("normally", "", method.invoke(receiver, arguments));
            }
        }
    }

    private boolean reportsField(String name, List<Class<?>> owners) throws ReflectiveOperationException {
        for (Class<?> owner : owners) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name) && (instance != null || Modifier.isStatic(field.getModifiers()))) {
                    field.setAccessible(true);
                    report("not-callable", "", field.get(instance));
                    return true;
                }
            }
        }
        return false;
    }

    /** Gives the overload that fits best, ready to call with `arguments`. If there is none, reports why. */
    private Executable choose(List<Executable> overloads, Value call, TreeSet<String> names)
            throws ClassNotFoundException {
        Executable best = null;
        int leastCost = Integer.MAX_VALUE;
        TreeSet<String> signatures = new TreeSet<>();
        for (Executable overload : overloads) {
            signatures.add(parametersOf(overload));
            Type[] types = overload.getGenericParameterTypes();
            // A namesake in another class is no overload, though one that is inherited is.
            boolean isRival = best == null || instance != null
                    || best.getDeclaringClass() == overload.getDeclaringClass();
            if (!isRival || types.length != call.items.size() || types.length != overload.getParameterCount()) {
                continue;
            }
            Value.Fit fit = new Value.Fit();
            Object[] converted = new Object[types.length];
            for (int i = 0; i < types.length; i++) {
                converted[i] = call.items.get(i).as(types[i], fit);
            }
            if (fit.isPossible && fit.cost < leastCost) {
                best = overload;
                leastCost = fit.cost;
                arguments = converted;
            }
        }
        if (best == null) {
            report(overloads.isEmpty() ? "missing" : "wrong-arguments",
                    overloads.isEmpty() ? String.join(" ", names).trim() : signatures.first(), null);
            return null;
        }
        best.setAccessible(true);
        // What a static block prints is not the call's doing.
        game.isMuted = true;
        Class.forName(best.getDeclaringClass().getName(), true, loader);
        game.isMuted = false;
        return best;
    }

    private void report(String how, String detail, Object value) {
        game.isMuted = true;
        send(how, detail, describer.describe(value));
    }

    private void send(String how, String detail, String value) {
        game.isMuted = true;
        String shortened = detail.substring(0, Math.min(detail.length(), LONGEST_DETAIL));
        long printed = game.printed + game.traced;
        game.report(Notes.note("call", how, printed, shortened, value, describer.describe(arguments)));
        game.isMuted = false;
    }
}
