package fourcheck;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The student's compiled classes. */
final class Submission {
    final Map<String, byte[]> classes = new HashMap<>();

    Submission(File build) throws IOException {
        collect(build, "");
    }

    Submission(Map<String, byte[]> compiled) {
        classes.putAll(compiled);
    }

    private void collect(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = file.getName();
            if (file.isDirectory()) {
                collect(file, prefix + name + ".");
            } else if (name.endsWith(".class")) {
                try (InputStream bytes = new FileInputStream(file)) {
                    classes.put(prefix + name.substring(0, name.lastIndexOf('.')), bytes.readAllBytes());
                }
            }
        }
    }

    boolean mayPauseOrRunCommands() {
        return mentions("sleep") || mentions("java/lang/Process");
    }

    /** Whether any class file holds this ASCII text, as it does each name that it uses. */
    boolean mentions(String text) {
        for (byte[] bytes : classes.values()) {
            if (new String(bytes, StandardCharsets.ISO_8859_1).contains(text)) {
                return true;
            }
        }
        return false;
    }

    /** Each loader has its own copy of every static field. */
    ClassLoader newLoader() {
        return new ClassLoader(Submission.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) {
                    return super.loadClass(name, resolve);
                }
                synchronized (this) {
                    Class<?> loaded = findLoadedClass(name);
                    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
                }
            }
        };
    }

    /** Also finds an inherited `main`, and the shorter forms that Java 25 allows. Null if there is none. */
    static Method mainOf(Class<?> type) {
        Method main = null;
        for (Class<?> owner = type; owner != null && main == null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                int count = method.getParameterCount();
                boolean takesArguments = count == 1 && method.getParameterTypes()[0] == String[].class;
                if (method.getName().equals("main") && (takesArguments || (main == null && count == 0))) {
                    main = method;
                }
            }
        }
        return main;
    }

    /** In that style, which Java 25 brought, no method is static. */
    static boolean hasInstanceMain(Class<?> type) {
        Method main = mainOf(type);
        return main != null && !Modifier.isStatic(main.getModifiers());
    }

    /** What to call a method on: null if it is static, and else a new object. */
    static Object receiverOf(Method method, Class<?> type) throws ReflectiveOperationException {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
