package lab5;

import java.util.Scanner;

public class ConnectFour {
    static Scanner sc = new Scanner(System.in);
    static int height;
    static int length;
    static int chipsPlayed = 0;

    public static void main(String[] args) {
        System.out.print("What would you like the height of the board to be? ");
        height = sc.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        length = sc.nextInt();
        char[][] grid = new char[height][length];
        initializeBoard(grid);
        printBoard(grid);
        System.out.println("Player 1: x");
        System.out.println("Player 2: o\n");
        while (chipsPlayed < height * length) {
            switch (chipsPlayed % 2) {
                case 0:
                    takeTurn(grid, "Player 1", 'x');
                    break;
                default:
                    takeTurn(grid, "Player 2", 'o');
                    break;
            }
        }
        System.out.println("Draw. Nobody wins.");
    }

    // one move for one player
    static void takeTurn(char[][] grid, String name, char chip) {
        System.out.print(name + ": Which column would you like to choose? ");
        int pick = sc.nextInt();
        int spot = insertChip(grid, pick, chip);
        chipsPlayed++;
        printBoard(grid);
        if (checkIfWinner(grid, pick, spot, chip) == true) {
            System.out.println(name + " won the game!");
            System.exit(0);
        }
    }

    public static void printBoard(char[][] array) {
        for (int a = 1; a <= height; a++) {
            String line = "";
            for (char ch : array[height - a]) {
                line += ch + " ";
            }
            System.out.println(line.trim());
        }
        System.out.println("");
    }

    public static void initializeBoard(char[][] array) {
        for (int b = 0; b < length; b++) {
            for (int a = 0; a < height; a++) {
                array[a][b] = '-';
            }
        }
    }

    public static int insertChip(char[][] array, int col, char chipType) {
        int a;
        for (a = 0; a < height; a++) {
            if (array[a][col] != 'x' && array[a][col] != 'o') {
                array[a][col] = chipType;
                break;
            }
        }
        return a;
    }

    public static boolean checkIfWinner(char[][] array, int col, int row, char chipType) {
        int inRow = 0;
        int inCol = 0;
        for (int b = 0; b < length; b++) {
            if (array[row][b] == chipType) inRow++;
        }
        for (int a = 0; a < height; a++) {
            if (array[a][col] == chipType) inCol++;
        }
        return inRow >= 4 || inCol >= 4;
    }
}
