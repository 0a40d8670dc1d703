import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Java program's own playing time: Floor CLASS COUNT INPUT... plays COUNT games in one class loader. */
final class Floor {
    private Floor() {}

    public static void main(String[] arguments) throws Exception {
        Method main = Class.forName(arguments[0]).getMethod("main", String[].class);
        byte[][] games = new byte[arguments.length - 2][];
        for (int i = 0; i < games.length; i++) {
            games[i] = Files.readAllBytes(Path.of(arguments[i + 2]));
        }
        int count = Integer.parseInt(arguments[1]);
        for (int number = 0; number < count; number++) {
            System.setIn(new ByteArrayInputStream(games[number % games.length]));
            System.setOut(new PrintStream(new ByteArrayOutputStream()));
            main.invoke(null, (Object) new String[0]);
        }
    }
}
