package fourcheck;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles and parses drafts in memory. */
final class Javac {
    /** What came of compiling a draft. */
    static final class Result {
        final Map<String, byte[]> classes = new HashMap<>();
        /** By class. */
        final Map<String, String> paths = new HashMap<>();
        String mainClass;
        /** The note for the first error, or null. */
        String complaint;
    }

    private final List<String> options;
    private final Tasks tasks;
    private Result result;

    Javac(List<String> options) throws IOException {
        this.options = new ArrayList<>(options);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager standard = compiler.getStandardFileManager(null, Locale.ROOT, null);
        standard.setLocation(StandardLocation.CLASS_PATH, List.of());
        JavaFileManager fileManager = new ForwardingJavaFileManager<JavaFileManager>(standard) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind,
                    FileObject source) {
                result.paths.put(name, ((SourceFile) source).path);
                return new ClassFile(name);
            }
        };
        tasks = new Tasks(compiler, fileManager, this::hear);
    }

    /** The first file is the one with `main`. */
    Result compile(List<SourceFile> files) throws IOException {
        tasks.withWarmTask(files, options, task -> {
            result = new Result();
            int index = 0;
            for (CompilationUnitTree unit : task.parse()) {
                readDeclarations(unit, files.get(index++));
            }
            if (result.complaint == null) {
                task.generate();
            }
        });
        return result;
    }

    /** In the form that `read_syntax_trees` takes; empty if the draft does not parse. */
    String describeSyntax(List<SourceFile> files) throws IOException {
        List<String> asWritten = new ArrayList<>(options);
        asWritten.add("-XDallowStringFolding=false");
        result = new Result();
        JavacTask task = tasks.newTask(files, asWritten);
        StringBuilder text = new StringBuilder();
        int index = 0;
        for (CompilationUnitTree unit : task.parse()) {
            if (result.complaint != null) {
                return "";
            }
            SourceFile file = files.get(index++);
            text.append("file ").append(file.path).append('\n');
            new SyntaxReader(new Extents(unit, Trees.instance(task).getSourcePositions(), file.text))
                    .read(unit).describe(0, file.byteOffsets(), text);
        }
        return text.toString();
    }

    private void hear(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (result.complaint == null && diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            JavaFileObject source = diagnostic.getSource();
            result.complaint = Notes.complaint(source instanceof SourceFile ? ((SourceFile) source).path : "",
                    diagnostic.getLineNumber(), diagnostic.getMessage(Locale.ROOT).split("\n", 2)[0]);
        }
    }

    /** Chooses the class to start as java.cpp does, which stages a file under its public class's name. */
    private void readDeclarations(CompilationUnitTree unit, SourceFile file) {
        String first = null;
        String namesake = null;
        String withMain = null;
        for (Tree declaration : unit.getTypeDecls()) {
            if (!(declaration instanceof ClassTree)) {
                continue;
            }
            ClassTree type = (ClassTree) declaration;
            String name = type.getSimpleName().toString();
            first = first == null ? name : first;
            namesake = ("/" + file.path).endsWith("/" + name + ".java") ? name : namesake;
            withMain = hasMain(type) ? name : withMain;
            if (file.publicClass.isEmpty() && type.getModifiers().getFlags().contains(Modifier.PUBLIC)) {
                file.publicClass = name;
            }
        }
        if (result.mainClass == null) {
            result.mainClass = (unit.getPackageName() == null ? "" : unit.getPackageName() + ".")
                    + (withMain != null ? withMain : namesake != null ? namesake
                            : file.publicClass.isEmpty() ? first : file.publicClass);
        }
    }

    private static boolean hasMain(ClassTree type) {
        for (Tree member : type.getMembers()) {
            if (member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main")
                    && String.valueOf(((MethodTree) member).getReturnType()).equals("void")) {
                return true;
            }
        }
        return false;
    }

    private final class ClassFile extends SimpleJavaFileObject {
        private final String className;

        ClassFile(String className) {
            super(URI.create("draft:/class"), Kind.CLASS);
            this.className = className;
        }

        @Override
        public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
                @Override
                public void close() {
                    result.classes.put(className, toByteArray());
                }
            };
        }
    }
}
