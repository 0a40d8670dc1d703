import java.util.Scanner;

public class ConnectFour {
    public static void initializeBoard(char[][] array){
        int numRows = array.length;
        int numCols = array[0].length;
        for(int row = 0; row < numRows; row++){
            for(int col = 0; col < numCols; col++){
                array[row][col] = '-';
            }
        }
    }

    public static void printBoard(char[][] array){
        int numRows = array.length;
        int numCols = array[0].length;
        System.out.println();
        for(int row = 0; row < numRows; row++){
            for(int col = 0; col < numCols; col++){
                System.out.print(array[row][col] + "  ");
            }
            System.out.println();
        }
    }

    public static int insertChip(char[][] array, int col, char chipType){
        int placedRow = 0;
        for(int row = array.length-1; row >= 0; row--){
            if(array[row][col] == '-'){
                array[row][col] = chipType;
                placedRow = row;
                break;
            }
        }
        return placedRow;
    }

    public static boolean checkIfWinner(char[][] array, int col, int row, char chipType){
        for(int i = 0; i < array.length; i++){
            for(int j = 0; j < array[0].length; j++){
                if(array[i][j] == chipType){
                    //across
                    if(j+3 < array[0].length && array[i][j+1] == chipType && array[i][j+2] == chipType && array[i][j+3] == chipType){
                        return true;
                    }
                    //down
                    if(i+3 < array.length && array[i+1][j] == chipType && array[i+2][j] == chipType && array[i+3][j] == chipType){
                        return true;
                    }
                    //diagonals
                    if(i+3 < array.length && j+3 < array[0].length && array[i+1][j+1] == chipType && array[i+2][j+2] == chipType && array[i+3][j+3] == chipType){
                        return true;
                    }
                    if(i+3 < array.length && j-3 >= 0 && array[i+1][j-1] == chipType && array[i+2][j-2] == chipType && array[i+3][j-3] == chipType){
                        return true;
                    }
                }
            }
        }
        return false;
    }

    public static void main(String[] args){
        Scanner userInput = new Scanner(System.in);
        System.out.println("What would you like the height of the board to be? ");
        int userHeight = userInput.nextInt();
        System.out.println("What would you like the length of the board to be? ");
        int userLength = userInput.nextInt();
        char[][] connectBoard = new char[userHeight][userLength];
        initializeBoard(connectBoard);
        printBoard(connectBoard);
        char playerOne = 'x';
        char playerTwo = 'o';
        System.out.println("Player 1: " + playerOne);
        System.out.println("Player 2: " + playerTwo);

        boolean running = true;
        int round = 1;
        while(running){
            int number;
            char current;
            if(round % 2 == 1){
                number = 1;
                current = playerOne;
            }else{
                number = 2;
                current = playerTwo;
            }
            System.out.println("Player " + number + ": Which column would you like to choose? ");
            int userColumn = userInput.nextInt();
            boolean result = checkIfWinner(connectBoard, userColumn, insertChip(connectBoard, userColumn, current), current);
            printBoard(connectBoard);
            if(result){
                System.out.println("Player " + number + " won the game!");
                running = false;
            }
            if(round == userHeight*userLength){
                System.out.println("Draw. Nobody wins.");
                running = false;
            }
            round++;
        }
    }
}
