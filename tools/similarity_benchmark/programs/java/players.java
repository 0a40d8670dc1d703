import java.util.Arrays;
import java.util.Scanner;

class Player {
    int number;
    char symbol;

    Player(int number, char symbol) {
        this.number = number;
        this.symbol = symbol;
    }

    String getName() {
        return "Player " + number;
    }
}

public class ConnectFour {

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        Player[] players = { new Player(1, 'x'), new Player(2, 'o') };

        System.out.print("What would you like the height of the board to be? ");
        char[][] board = new char[reader.nextInt()][];
        System.out.print("What would you like the length of the board to be? ");
        int length = reader.nextInt();
        for (int i = 0; i < board.length; i++) {
            board[i] = new char[length];
        }
        initializeBoard(board);
        printBoard(board);
        for (Player p : players) {
            System.out.println(p.getName() + ": " + p.symbol);
        }
        System.out.println();

        game:
        while (true) {
            for (Player p : players) {
                System.out.print(p.getName() + ": Which column would you like to choose? ");
                int column = reader.nextInt();
                int row = insertChip(board, column, p.symbol);
                printBoard(board);
                if (checkIfWinner(board, column, row, p.symbol)) {
                    System.out.println(p.getName() + " won the game!");
                    break game;
                }
                if (countEmpty(board) == 0) {
                    System.out.println("Draw. Nobody wins.");
                    break game;
                }
            }
        }
    }

    public static int countEmpty(char[][] array) {
        int empty = 0;
        for (int i = 0; i < array.length; i++)
            for (int j = 0; j < array[i].length; j++)
                if (array[i][j] == '-')
                    empty++;
        return empty;
    }

    public static void printBoard(char[][] array) {
        for (int i = array.length - 1; i >= 0; i--) {
            String row = Arrays.toString(array[i]);
            System.out.println(row.substring(1, row.length() - 1).replace(",", ""));
        }
        System.out.println();
    }

    public static void initializeBoard(char[][] array) {
        for (int i = 0; i < array.length; i++) {
            Arrays.fill(array[i], '-');
        }
    }

    public static int insertChip(char[][] array, int col, char chipType) {
        int filled = 0;
        for (char[] row : array) {
            if (row[col] != '-') {
                filled++;
            }
        }
        array[filled][col] = chipType;
        return filled;
    }

    public static boolean checkIfWinner(char[][] array, int col, int row, char chipType) {
        int pairs = 0;
        for (int i = 1; i <= row; i++) {
            if (array[i][col] == chipType && array[i - 1][col] == chipType) {
                pairs++;
            }
        }
        if (pairs >= 3) {
            return true;
        }
        int start = col;
        int end = col;
        while (start > 0 && array[row][start - 1] == chipType) {
            start--;
        }
        while (end < array[row].length - 1 && array[row][end + 1] == chipType) {
            end++;
        }
        return end - start >= 3;
    }
}
