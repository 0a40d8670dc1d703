import java.util.Scanner;
public class ConnectFour {
	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		boolean p1Win = false;
		boolean p2Win = false;
		boolean draw = false;
		boolean p1Turn = true;
		System.out.print("What would you like the height of the board to be? ");
		int boardHeight = scan.nextInt();
		System.out.print("What would you like the length of the board to be? ");
		int boardLength = scan.nextInt();
		int spacesLeft = boardHeight * boardLength;
		char board[][] = new char[boardHeight][boardLength];
		initializeBoard(board);
		printBoard(board);
		System.out.println("Player 1: x");
		System.out.println("Player 2: o");
		System.out.println("");
		do {
			if (p1Turn == true) {
				System.out.print("Player 1: Which column would you like to choose? ");
				int p1Col = scan.nextInt();
				int p1Row = insertChip(board, p1Col, 'x');
				p1Win = checkIfWinner(board, p1Col, p1Row, 'x');
				p1Turn = false;
			}
			else {
				System.out.print("Player 2: Which column would you like to choose? ");
				int p2Col = scan.nextInt();
				int p2Row = insertChip(board, p2Col, 'o');
				p2Win = checkIfWinner(board, p2Col, p2Row, 'o');
				p1Turn = true;
			}
			printBoard(board);
			spacesLeft = spacesLeft - 1;
			if (spacesLeft == 0) {
				draw = true;
			}
		} while (p1Win == false && p2Win == false && draw == false);
		if (draw) {
			System.out.println("Draw. Nobody wins.");
		}
		else if (p1Win) {
			System.out.println("Player 1 won the game!");
		}
		else {
			System.out.println("Player 2 won the game!");
		}
		scan.close();
	}
	public static void printBoard(char[][] array) {
		for (char[] row : array) {
			for (char spot : row) {
				System.out.print(spot);
				System.out.print(" ");
			}
			System.out.print("\n");
		}
		System.out.print("\n");
	}
	public static void initializeBoard(char[][] array) {
		for (int x = 0; x <= array.length - 1; x++) {
			for (int y = 0; y <= array[0].length - 1; y++) {
				array[x][y] = '-';
			}
		}
	}
	public static int insertChip(char[][] array, int col, char chipType) {
		int lowest = 0;
		for (int x = 0; x <= array.length - 1; x++) {
			if (array[x][col] == '-') {
				lowest = x; //keeps going down
			}
		}
		array[lowest][col] = chipType;
		return lowest;
	}
	public static boolean checkIfWinner(char[][] array, int col, int row, char chipType) {
		boolean won = false;
		int streak = 0;
		for (int y = 0; y <= array[0].length - 1; y++) {
			if (array[row][y] != chipType) {
				streak = 0;
				continue;
			}
			streak = streak + 1;
			if (streak >= 4) {
				won = true;
			}
		}
		if (row + 3 < array.length) {
			if (array[row + 1][col] == chipType && array[row + 2][col] == chipType && array[row + 3][col] == chipType) {
				won = true;
			}
		}
		return won;
	}
}
