import java.util.Arrays;
import java.util.Scanner;

/** Keeps its Scanner and its turn in static fields, and ends with System.exit. */
public class ConnectFour {
    static final Scanner IN = new Scanner(System.in);
    static int turn = 0;

    public static char[][] initializeBoard(int rows, int cols) {
        char[][] board = new char[rows][cols];
        for (char[] row : board) {
            Arrays.fill(row, '-');
        }
        return board;
    }

    public static void printBoard(char[][] board) {
        for (int i = board.length - 1; i >= 0; i--) {
            for (char cell : board[i]) {
                System.out.print(cell + " ");
            }
            System.out.println();
        }
    }

    public static int insertChip(char[][] board, int col, char chipType) {
        for (int i = 0; i < board.length; i++) {
            if (board[i][col] == '-') {
                board[i][col] = chipType;
                return i;
            }
        }
        return -1;
    }

    public static boolean checkIfWinner(char[][] board, int col, int row, char chipType) {
        String four = String.valueOf(chipType).repeat(4);
        String column = "";
        for (char[] cells : board) {
            column += cells[col];
        }
        return new String(board[row]).contains(four) || column.contains(four);
    }

    static int ask(String prompt) {
        System.out.print(prompt);
        return Integer.parseInt(IN.nextLine());
    }

    static void finish(String words) {
        System.out.println(words);
        IN.close();
        System.exit(0);
    }

    public static void main(String[] args) {
        int rows = ask("What would you like the height of the board to be? ");
        int cols = ask("What would you like the length of the board to be? ");
        char[][] board = initializeBoard(rows, cols);
        printBoard(board);
        System.out.printf("%nPlayer 1: x%nPlayer 2: o%n%n");
        while (true) {
            int player = turn % 2 + 1;
            char chip = "xo".charAt(turn++ % 2);
            int col = ask("Player " + player + ": Which column would you like to choose? ");
            int row = insertChip(board, col, chip);
            printBoard(board);
            System.out.println();
            if (checkIfWinner(board, col, row, chip)) {
                finish("Player " + player + " won the game!");
            } else if (turn == rows * cols) {
                finish("Draw. Nobody wins.");
            }
        }
    }
}
