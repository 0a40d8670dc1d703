import java.util.Scanner;

public class ConnectFour {

    public static boolean checkIfWinner(char[][] array, int col, int row, char chipType) {
        int sideways = 1 + countChips(array, row, col, 0, 1) + countChips(array, row, col, 0, -1);
        int down = 1 + countChips(array, row, col, -1, 0);
        if (sideways >= 4 || down >= 4) {
            return true;
        } else {
            return false;
        }
    }

    // how many of the same chip are next to this one in one direction
    public static int countChips(char[][] array, int row, int col, int rowStep, int colStep) {
        int total = 0;
        int r = row + rowStep;
        int c = col + colStep;
        while (r >= 0 && c >= 0 && c < array[0].length && array[r][c] == array[row][col]) {
            total += 1;
            r += rowStep;
            c += colStep;
        }
        return total;
    }

    public static int insertChip(char[][] array, int col, char chipType) {
        int row = 0;
        while (row < array.length) {
            if (array[row][col] == '-') {
                array[row][col] = chipType;
                return row;
            }
            row++;
        }
        return -1;
    }

    public static void initializeBoard(char[][] array) {
        for (char[] row : array) {
            for (int k = 0; k < row.length; k++) {
                row[k] = '-';
            }
        }
    }

    public static void printBoard(char[][] array) {
        for (int row = array.length; row > 0; row--) {
            System.out.print(array[row - 1][0]);
            for (int k = 1; k < array[0].length; k++) {
                System.out.print(" " + array[row - 1][k]);
            }
            System.out.println();
        }
    }

    public static int askNumber(Scanner in, String question) {
        System.out.print(question);
        return in.nextInt();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int height = askNumber(in, "What would you like the height of the board to be? ");
        int width = askNumber(in, "What would you like the length of the board to be? ");
        char[][] board = new char[height][width];
        initializeBoard(board);
        printBoard(board);
        System.out.println("\nPlayer 1: x");
        System.out.println("Player 2: o\n");

        int winner = 0;
        int turn = 0;
        while (winner == 0 && turn != height * width) {
            int player = (turn % 2 == 0) ? 1 : 2;
            char chip = (player == 1) ? 'x' : 'o';
            int col = askNumber(in, "Player " + player + ": Which column would you like to choose? ");
            try {
                int row = insertChip(board, col, chip);
                if (checkIfWinner(board, col, row, chip)) {
                    winner = player;
                }
                turn++;
            } catch (ArrayIndexOutOfBoundsException e) {
                System.out.println("You can't go there.");
            }
            printBoard(board);
            System.out.println();
        }
        System.out.println(winner == 0 ? "Draw. Nobody wins." : "Player " + winner + " won the game!");
    }
}
