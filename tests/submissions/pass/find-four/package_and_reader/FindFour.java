package edu.lab.findfour;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A package line, a second file, and a BufferedReader. */
public class FindFour {
    public static char[][] getInitialBoard(int rows, int columns) {
        return IntStream.range(0, rows).mapToObj(row -> ".".repeat(columns).toCharArray()).toArray(char[][]::new);
    }

    public static void printBoard(char[][] board) {
        int frame = 2 * board[0].length + 1;
        StringBuilder text = new StringBuilder("_".repeat(frame)).append('\n');
        for (int row = board.length; row-- > 0;) {
            text.append('|');
            for (char cell : board[row]) {
                text.append(cell).append(' ');
            }
            text.append("|\n");
        }
        System.out.println(text.append("-".repeat(frame)));
    }

    public static int insertChip(char[][] board, int column, char chip) {
        for (int row = 0; row < board.length; row++) {
            if (board[row][column] == '.') {
                board[row][column] = chip;
                return row;
            }
        }
        return -1;
    }

    private static int run(char chip, char[][] board, int row, int column, int up, int right) {
        int count = 0;
        while (row >= 0 && column >= 0 && column < board[0].length && board[row][column] == chip) {
            count++;
            row += up;
            column += right;
        }
        return count;
    }

    public static boolean isWinState(char chip, char[][] board, int row, int column) {
        return run(chip, board, row, column, -1, 0) >= 4
                || run(chip, board, row, column, 0, -1) + run(chip, board, row, column + 1, 0, 1) >= 4;
    }

    public static boolean isBoardFull(char[][] board) {
        return Arrays.stream(board).noneMatch(row -> new String(row).contains("."));
    }

    public static void main(String[] args) throws IOException {
        Keyboard keyboard = new Keyboard();
        int height = keyboard.side("height", "rows");
        int width = keyboard.side("width", "columns");
        char[][] board = getInitialBoard(height, width);
        printBoard(board);
        int player = 1;
        while (!isBoardFull(board)) {
            char chip = player == 1 ? 'x' : 'o';
            int column = keyboard.number("Player " + player + " - Select a Column: ");
            if (column < 0 || column >= width) {
                System.out.println("Error: no such column!");
                continue;
            }
            int row = insertChip(board, column, chip);
            if (row < 0) {
                System.out.println("Error: column is full!");
                continue;
            }
            printBoard(board);
            if (isWinState(chip, board, row, column)) {
                System.out.println("Player " + player + " won the game!");
                return;
            }
            player = 3 - player;
        }
        System.out.println("Draw game! Players tied.");
    }
}
