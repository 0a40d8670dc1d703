/** Keeps adding huge rows. It stops by itself at 640 MB. */
public class ConnectFour {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        System.out.print("What would you like the height of the board to be? ");
        int height = in.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        int length = in.nextInt();
        java.util.List<byte[]> board = new java.util.ArrayList<>();
        while (board.size() < 40) board.add(new byte[16 << 20]);
    }
}
