import java.util.Scanner;

/**
 * Lab 5: Connect Four
 */
public class ConnectFour {
    private static final char EMPTY = '-';

    /** Fills the board with dashes. */
    public static void initializeBoard(char[][] board) {
        for (int row = 0; row < board.length; ++row) {
            board[row] = String.valueOf(EMPTY).repeat(board[row].length).toCharArray();
        }
    }

    /** Prints the board. */
    public static void printBoard(char[][] board) {
        StringBuilder text = new StringBuilder();
        for (int row = board.length - 1; row > -1; --row) {
            for (int col = 0; col < board[row].length; ++col) {
                text.append(board[row][col]);
                text.append(col == board[row].length - 1 ? '\n' : ' ');
            }
        }
        System.out.println(text);
    }

    /** Drops a chip. */
    public static int insertChip(char[][] board, int col, char chipType) {
        int row = columnOf(board, col).indexOf(EMPTY);
        board[row][col] = chipType;
        return row;
    }

    private static String columnOf(char[][] board, int col) {
        String column = "";
        for (char[] cells : board) {
            column = column + cells[col];
        }
        return column;
    }

    /** Looks for four in a row. */
    public static boolean checkIfWinner(char[][] board, int col, int row, char chipType) {
        String four = "" + chipType + chipType + chipType + chipType;
        return new String(board[row]).contains(four) || columnOf(board, col).contains(four);
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("What would you like the height of the board to be? ");
        int h = Integer.parseInt(keyboard.nextLine());
        System.out.print("What would you like the length of the board to be? ");
        int w = Integer.parseInt(keyboard.nextLine());
        char[][] board = new char[h][w];
        char[] chips = {'x', 'o'};
        initializeBoard(board);
        printBoard(board);
        System.out.printf("Player 1: %c%nPlayer 2: %c%n%n", chips[0], chips[1]);

        for (int move = 0; move < h * w; ++move) {
            int player = move % 2;
            System.out.printf("Player %d: Which column would you like to choose? ", player + 1);
            int col = Integer.parseInt(keyboard.nextLine());
            int row = insertChip(board, col, chips[player]);
            printBoard(board);
            if (checkIfWinner(board, col, row, chips[player])) {
                System.out.printf("Player %d won the game!%n", player + 1);
                return;
            }
        }
        System.out.println("Draw. Nobody wins.");
    }
}
