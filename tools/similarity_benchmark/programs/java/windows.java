import java.util.*;

public class ConnectFour
{
    public static void main(String[] args)
    {
        Scanner input = new Scanner(System.in);
        int rows, columns, choice, landed;
        int player = 1;
        char chip = 'x';
        boolean gameOver = false;

        System.out.print("What would you like the height of the board to be? ");
        rows = input.nextInt();
        System.out.print("What would you like the length of the board to be? ");
        columns = input.nextInt();

        char[][] gameBoard = new char[rows][columns];
        initializeBoard(gameBoard);
        printBoard(gameBoard);
        System.out.println("\nPlayer 1: x\nPlayer 2: o");

        while (!gameOver)
        {
            System.out.print("\nPlayer " + player + ": Which column would you like to choose? ");
            choice = input.nextInt();
            landed = insertChip(gameBoard, choice, chip);
            printBoard(gameBoard);

            if (checkIfWinner(gameBoard, choice, landed, chip))
            {
                System.out.println("\nPlayer " + player + " won the game!");
                gameOver = true;
            }
            else if (isFull(gameBoard))
            {
                System.out.println("\nDraw. Nobody wins.");
                gameOver = true;
            }
            else if (player == 1)
            {
                player = 2;
                chip = 'o';
            }
            else
            {
                player = 1;
                chip = 'x';
            }
        }
    }

    public static void initializeBoard(char[][] board)
    {
        for (char[] line : board)
            Arrays.fill(line, '-');
    }

    public static void printBoard(char[][] board)
    {
        for (int r = 0; r < board.length; r++)
        {
            for (int c = 0; c < board[0].length; c++)
                System.out.print(board[r][c] + " ");
            System.out.println();
        }
    }

    public static int insertChip(char[][] board, int col, char chipType)
    {
        int r = board.length - 1;
        while (board[r][col] != '-')
            r--;
        board[r][col] = chipType;
        return r;
    }

    public static boolean checkIfWinner(char[][] board, int col, int row, char chipType)
    {
        for (int c = 0; c < board[0].length - 3; c++)
            if (board[row][c] == chipType && board[row][c + 1] == chipType
                    && board[row][c + 2] == chipType && board[row][c + 3] == chipType)
                return true;
        for (int r = 0; r < board.length - 3; r++)
            if (board[r][col] == chipType && board[r + 1][col] == chipType
                    && board[r + 2][col] == chipType && board[r + 3][col] == chipType)
                return true;
        return false;
    }

    public static boolean isFull(char[][] board)
    {
        for (int c = 0; c < board[0].length; c++)
            if (board[0][c] == '-')
                return false;
        return true;
    }
}
