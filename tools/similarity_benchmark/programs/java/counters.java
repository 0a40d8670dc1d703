import java.util.Scanner;

public class ConnectFour {

    public static void printBoard(char[][] array) {
        for (int i = array.length - 1; i >= 0; i--) {
            for (int j = 0; j < array[i].length; j++) {
                System.out.print(array[i][j] + " ");
            }
            System.out.println();
        }
        System.out.println();
    }

    public static void initializeBoard(char[][] array) {
        for (int i = 0; i < array.length; i++) {
            for (int j = 0; j < array[i].length; j++) {
                array[i][j] = '-';
            }
        }
    }

    public static int insertChip(char[][] array, int col, char chipType) {
        for (int i = 0; i < array.length; i++) {
            if (array[i][col] == '-') {
                array[i][col] = chipType;
                return i;
            }
        }
        return -1;
    }

    public static boolean checkIfWinner(char[][] array, int col, int row, char chipType) {
        int count = 0;
        // vertical
        for (int i = 0; i < array.length; i++) {
            if (array[i][col] == chipType) {
                count++;
                if (count == 4) {
                    return true;
                }
            } else {
                count = 0;
            }
        }
        // horizontal
        count = 0;
        for (int j = 0; j < array[0].length; j++) {
            if (array[row][j] == chipType) {
                count++;
                if (count == 4) {
                    return true;
                }
            } else {
                count = 0;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner scnr = new Scanner(System.in);
        System.out.print("What would you like the height of the board to be? ");
        int height = scnr.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        int length = scnr.nextInt();
        char[][] board = new char[height][length];
        initializeBoard(board);
        printBoard(board);
        System.out.println("Player 1: x");
        System.out.println("Player 2: o");
        System.out.println();

        int turns = 0;
        while (true) {
            System.out.print("Player 1: Which column would you like to choose? ");
            int col = scnr.nextInt();
            int row = insertChip(board, col, 'x');
            printBoard(board);
            if (checkIfWinner(board, col, row, 'x')) {
                System.out.println("Player 1 won the game!");
                break;
            }
            System.out.print("Player 2: Which column would you like to choose? ");
            col = scnr.nextInt();
            row = insertChip(board, col, 'o');
            printBoard(board);
            if (checkIfWinner(board, col, row, 'o')) {
                System.out.println("Player 2 won the game!");
                break;
            }
            turns += 2;
            if (turns >= height * length) {
                System.out.println("Draw. Nobody wins.");
                break;
            }
        }
    }
}
