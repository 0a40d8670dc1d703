/** Prints rows far past the height. It stops by itself after 32 MB. */
public class ConnectFour {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.print("What would you like the height of the board to be? ");
        int height = in.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        int length = in.nextInt();
        String rows = ("- ".repeat(length) + "\n").repeat(64);
        for (int i = 0; i < (32 << 20) / rows.length(); i++) System.out.print(rows);
    }
}
