import java.util.*;

public class ConnectFour {
	public static char[][] initializeBoard(int rows, int columns) {
		char[][] board = new char[rows][columns];
		for (int i = 0; i < rows; i++)
			for (int j = 0; j < columns; j++)
				board[i][j] = '-';
		return board;
	}

	public static void printBoard(char[][] board) {
		for (int i = board.length; i > 0; i--) {
			String out = "";
			for (char c : board[i - 1])
				out += c + " ";
			System.out.println(out.trim());
		}
		System.out.println();
	}

	public static int insertChip(char[][] board, int col, char chipType) {
		int placed = -1;
		for (int i = 0; i < board.length; i++) {
			if (board[i][col] == '-') {
				board[i][col] = chipType;
				placed = i;
				break;
			}
		}
		return placed;
	}

	public static boolean checkIfWinner(char[][] board, int col, int row, char chipType) {
		boolean win = false;
		//side to side
		for (int y = 0; y < board.length; y++) {
			for (int x = 0; x <= board[0].length - 4; x++) {
				if (board[y][x] == chipType && board[y][x+1] == chipType
						&& board[y][x+2] == chipType && board[y][x+3] == chipType) {
					win = true;
				}
			}
		}
		//up and down
		if (row >= 3) {
			if (board[row-1][col] == chipType) {
				if (board[row-2][col] == chipType) {
					if (board[row-3][col] == chipType) {
						win = true;
					}
				}
			}
		}
		return win;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		System.out.print("What would you like the height of the board to be? ");
		int h = in.nextInt();
		System.out.print("What would you like the length of the board to be? ");
		int l = in.nextInt();
		char[][] board = initializeBoard(h, l);
		printBoard(board);
		System.out.println("Player 1: x\nPlayer 2: o\n");

		boolean firstPlayer = true;
		boolean playing = true;
		int count = 0;
		do {
			int number = firstPlayer ? 1 : 2;
			char token = firstPlayer ? 'x' : 'o';
			System.out.printf("Player %d: Which column would you like to choose? ", number);
			int col = in.nextInt();
			int row = insertChip(board, col, token);
			count++;
			printBoard(board);
			if (checkIfWinner(board, col, row, token) == true) {
				System.out.printf("Player %d won the game!\n", number);
				playing = false;
			} else if (count == h * l) {
				System.out.println("Draw. Nobody wins.");
				playing = false;
			}
			firstPlayer = !firstPlayer;
		} while (playing);
	}
}
