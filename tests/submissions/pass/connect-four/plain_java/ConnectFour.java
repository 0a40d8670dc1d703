import java.util.Scanner;

public class ConnectFour {
    public static void initializeBoard(char[][] board) {
        for (int row = 0; row < board.length; row++) {
            for (int col = 0; col < board[row].length; col++) {
                board[row][col] = '-';
            }
        }
    }

    public static void printBoard(char[][] board) {
        for (int row = board.length - 1; row >= 0; row--) {
            StringBuilder line = new StringBuilder();
            for (int col = 0; col < board[row].length; col++) {
                if (col > 0) {
                    line.append(' ');
                }
                line.append(board[row][col]);
            }
            System.out.println(line);
        }
        System.out.println();
    }

    public static int insertChip(char[][] board, int col, char chipType) {
        int row = 0;
        while (board[row][col] != '-') {
            row++;
        }
        board[row][col] = chipType;
        return row;
    }

    public static boolean checkIfWinner(char[][] board, int col, int row, char chipType) {
        int across = 0;
        for (int c = 0; c < board[row].length; c++) {
            across = board[row][c] == chipType ? across + 1 : 0;
            if (across == 4) {
                return true;
            }
        }
        int upward = 0;
        for (int r = 0; r < board.length; r++) {
            upward = board[r][col] == chipType ? upward + 1 : 0;
            if (upward == 4) {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        System.out.print("What would you like the height of the board to be? ");
        int height = scanner.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        int length = scanner.nextInt();
        char[][] board = new char[height][length];
        initializeBoard(board);
        printBoard(board);
        System.out.println("Player 1: x");
        System.out.println("Player 2: o");
        System.out.println();

        for (int move = 0; move < height * length; move++) {
            int player = move % 2 + 1;
            char chip = player == 1 ? 'x' : 'o';
            System.out.print("Player " + player + ": Which column would you like to choose? ");
            int col = scanner.nextInt();
            int row = insertChip(board, col, chip);
            printBoard(board);
            if (checkIfWinner(board, col, row, chip)) {
                System.out.println("Player " + player + " won the game!");
                return;
            }
        }
        System.out.println("Draw. Nobody wins.");
    }
}
