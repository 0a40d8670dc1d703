package fourcheck;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/**
 * Lends out javac tasks. A new one spends most of its time reading the JDK's classes again, so they come from the
 * pool that jshell uses. That is no public API: where it is not as expected, each task is new.
 */
final class Tasks {
    /** What is done with a task, which is of no use afterwards. It may be begun again with another. */
    interface Work {
        void run(JavacTask task) throws IOException;
    }

    private static final String POOL = "com.sun.tools.javac.api.JavacTaskPool";

    private final JavaCompiler compiler;
    private final JavaFileManager fileManager;
    private final DiagnosticListener<JavaFileObject> listener;
    private Object pool;
    private Class<?> workerType;
    private Method lend;

    Tasks(JavaCompiler compiler, JavaFileManager fileManager, DiagnosticListener<JavaFileObject> listener) {
        this.compiler = compiler;
        this.fileManager = fileManager;
        this.listener = listener;
        try {
            workerType = Class.forName(POOL + "$Worker");
            lend = Class.forName(POOL).getMethod("getTask", Writer.class, JavaFileManager.class,
                    DiagnosticListener.class, Iterable.class, Iterable.class, Iterable.class, workerType);
            pool = Class.forName(POOL).getConstructor(int.class).newInstance(1);
        } catch (ReflectiveOperationException changed) {
            pool = null;
        }
    }

    JavacTask newTask(List<SourceFile> files, List<String> options) {
        return (JavacTask) compiler.getTask(Writer.nullWriter(), fileManager, listener, options, null, files);
    }

    void withWarmTask(List<SourceFile> files, List<String> options, Work work) throws IOException {
        if (pool == null || !runsInPool(files, options, work)) {
            work.run(newTask(files, options));
        }
    }

    /** A used task can trip over what an earlier draft left, such as a record with other components. */
    private boolean runsInPool(List<SourceFile> files, List<String> options, Work work) {
        Object worker = Proxy.newProxyInstance(Tasks.class.getClassLoader(), new Class<?>[] {workerType},
                (self, method, arguments) -> {
                    work.run((JavacTask) arguments[0]);
                    return null;
                });
        try {
            lend.invoke(pool, Writer.nullWriter(), fileManager, listener, options, null, files, worker);
            return true;
        } catch (ReflectiveOperationException tripped) {
            return false;
        }
    }
}
