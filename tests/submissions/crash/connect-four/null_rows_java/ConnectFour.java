/** Makes the outer array and forgets the rows. */
public class ConnectFour {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.print("What would you like the height of the board to be? ");
        int height = in.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        int length = in.nextInt();
        char[][] board = new char[height][];
        board[0][length - 1] = '-';
    }
}
