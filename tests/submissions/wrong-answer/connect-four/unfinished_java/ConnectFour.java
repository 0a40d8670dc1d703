import java.util.Scanner;

/** Handed in half done: it prints the first board and stops. */
public class ConnectFour {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("What would you like the height of the board to be? ");
        int height = in.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        System.out.println(("- ".repeat(in.nextInt()).trim() + "\n").repeat(height));
    }
}
