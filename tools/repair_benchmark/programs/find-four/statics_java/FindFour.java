import java.util.Scanner;

public class FindFour {
    static final int MIN = 4;
    static final int MAX = 25;
    static Scanner scan = new Scanner(System.in);
    static int turn = 0;

    public static char[][] getInitialBoard(int rows, int columns) {
        char[][] board = new char[rows][columns];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                board[r][c] = '.';
            }
        }
        return board;
    }

    public static void printBoard(char[][] board) {
        System.out.println("__".repeat(board[0].length) + "_");
        for (int r = board.length - 1; r >= 0; r--) {
            System.out.print("|");
            for (int c = 0; c < board[r].length; c++) {
                System.out.print(board[r][c] + " ");
            }
            System.out.println("|");
        }
        System.out.println("--".repeat(board[0].length) + "-");
    }

    public static int insertChip(char[][] board, int column, char chip) {
        for (int r = 0; r < board.length; r++) {
            if (board[r][column] == '.') {
                board[r][column] = chip;
                return r;
            }
        }
        return -1;
    }

    public static boolean isWinState(char chip, char[][] board, int row, int column) {
        int start = column;
        while (start > 0 && board[row][start - 1] == chip) {
            start--;
        }
        int end = column;
        while (end + 1 < board[row].length && board[row][end + 1] == chip) {
            end++;
        }
        int down = 0;
        for (int r = row; r >= 0; r--) {
            if (board[r][column] != chip) {
                break;
            }
            down++;
        }
        return end - start + 1 >= 4 || down >= 4;
    }

    public static boolean isBoardFull(char[][] board) {
        boolean full = true;
        for (char[] line : board) {
            for (char cell : line) {
                if (cell == '.') {
                    full = false;
                }
            }
        }
        return full;
    }

    static int askNumber(String prompt) {
        while (true) {
            System.out.print(prompt);
            String typed = scan.nextLine().trim();
            try {
                return Integer.parseInt(typed);
            } catch (NumberFormatException e) {
                System.out.println("Error: not a number!");
            }
        }
    }

    static int askSize(String name, String unit) {
        String prompt = "Enter " + name + " of board (" + unit + "): ";
        int size = askNumber(prompt);
        while (size < MIN || size > MAX) {
            if (size < MIN) {
                System.out.println("Error: " + name + " must be at least 4!");
            } else {
                System.out.println("Error: " + name + " can be at most 25!");
            }
            size = askNumber(prompt);
        }
        return size;
    }

    public static void main(String[] args) {
        int height = askSize("height", "rows");
        int width = askSize("width", "columns");
        char[][] board = getInitialBoard(height, width);
        printBoard(board);
        while (true) {
            int player = turn % 2 + 1;
            char chip = 'x';
            if (player == 2) {
                chip = 'o';
            }
            int column = askNumber("Player " + player + " - Select a Column: ");
            if (column < 0 || column >= width) {
                System.out.println("Error: no such column!");
                continue;
            }
            int row = insertChip(board, column, chip);
            if (row == -1) {
                System.out.println("Error: column is full!");
                continue;
            }
            printBoard(board);
            if (isWinState(chip, board, row, column)) {
                System.out.println("Player " + player + " won the game!");
                break;
            }
            if (isBoardFull(board)) {
                System.out.println("Draw game! Players tied.");
                break;
            }
            turn++;
        }
    }
}
