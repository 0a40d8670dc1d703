import java.util.Arrays;
import java.util.Scanner;

/** Right logic with a line break after each prompt, tabs between cells, and no blank lines. */
public class ConnectFour {
    public static void initializeBoard(char[][] array) {
        for (char[] row : array) Arrays.fill(row, '-');
    }

    public static void printBoard(char[][] array) {
        for (int i = array.length - 1; i >= 0; i--) {
            System.out.println(String.join("\t", new String(array[i]).split("")));
        }
    }

    public static int insertChip(char[][] array, int col, char chipType) {
        int row = array.length;
        while (row > 0 && array[row - 1][col] == '-') row--;
        array[row][col] = chipType;
        return row;
    }

    public static boolean checkIfWinner(char[][] array, int col, int row, char chipType) {
        int below = 0;
        while (below <= row && array[row - below][col] == chipType) below++;
        return below >= 4 || new String(array[row]).contains(("" + chipType).repeat(4));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("What would you like the height of the board to be?");
        int height = in.nextInt();
        System.out.println("What would you like the length of the board to be?");
        char[][] array = new char[height][in.nextInt()];
        initializeBoard(array);
        printBoard(array);
        System.out.println("Player 1: x\nPlayer 2: o");
        String ending = "Draw. Nobody wins.";
        for (int move = 0; move < height * array[0].length; move++) {
            char chip = move % 2 == 0 ? 'x' : 'o';
            System.out.println("Player " + (move % 2 + 1) + ": Which column would you like to choose?");
            int col = in.nextInt();
            boolean won = checkIfWinner(array, col, insertChip(array, col, chip), chip);
            printBoard(array);
            if (won) {
                ending = "Player " + (move % 2 + 1) + " won the game!";
                break;
            }
        }
        System.out.println(ending);
    }
}
