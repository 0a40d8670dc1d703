import java.util.Scanner;

public class ConnectFour
{
   public static void main(String[] args)
   {
      Scanner keyboard = new Scanner(System.in);
      System.out.print("What would you like the height of the board to be? ");
      int height = keyboard.nextInt();
      System.out.print("What would you like the length of the board to be? ");
      int length = keyboard.nextInt();
      char[][] game = new char[height][length];
      initializeBoard(game);
      printBoard(game);
      System.out.println("Player 1: x");
      System.out.println("Player 2: o\n");

      int spacesLeft = height * length;
      boolean someoneWon = false;
      while (spacesLeft > 0)
      {
         // player one
         System.out.print("Player 1: Which column would you like to choose? ");
         int colOne = keyboard.nextInt();
         int rowOne = insertChip(game, colOne, 'x');
         spacesLeft--;
         printBoard(game);
         if (checkIfWinner(game, colOne, rowOne, 'x'))
         {
            System.out.println("Player 1 won the game!");
            someoneWon = true;
            break;
         }
         if (spacesLeft == 0)
         {
            break;
         }

         // player two
         System.out.print("Player 2: Which column would you like to choose? ");
         int colTwo = keyboard.nextInt();
         int rowTwo = insertChip(game, colTwo, 'o');
         spacesLeft--;
         printBoard(game);
         if (checkIfWinner(game, colTwo, rowTwo, 'o'))
         {
            System.out.println("Player 2 won the game!");
            someoneWon = true;
            break;
         }
      }
      if (!someoneWon)
      {
         System.out.println("Draw. Nobody wins.");
      }
   }

   public static void printBoard(char[][] array)
   {
      for (int r = array.length - 1; r >= 0; r--)
      {
         for (int c = 0; c < array[0].length; c++)
         {
            System.out.print(array[r][c] + " ");
         }
         System.out.println();
      }
      System.out.println();
   }

   public static void initializeBoard(char[][] array)
   {
      for (char[] line : array)
      {
         java.util.Arrays.fill(line, '-');
      }
   }

   public static int insertChip(char[][] array, int col, char chipType)
   {
      int level = 0;
      while (array[level][col] == 'x' || array[level][col] == 'o')
      {
         level++;
      }
      array[level][col] = chipType;
      return level;
   }

   public static boolean checkIfWinner(char[][] array, int col, int row, char chipType)
   {
      int inARow = 0;
      for (int i = 0; i < array.length; i++)
      {
         if (array[i][col] == chipType)
         {
            inARow++;
         }
         else
         {
            inARow = 0;
         }
         if (inARow == 4)
         {
            return true;
         }
      }
      inARow = 0;
      for (int j = 0; j < array[row].length; j++)
      {
         if (array[row][j] == chipType)
         {
            inARow += 1;
            if (inARow > 3)
            {
               return true;
            }
         }
         else
         {
            inARow = 0;
         }
      }
      return false;
   }
}
