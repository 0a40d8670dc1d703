// Connect 4
#include <iostream>

using namespace std;

const int SIZE = 40;
int numRows;
int numCols;

void printBoard(char array[][SIZE]);
void initializeBoard(char array[][SIZE]);
int insertChip(char array[][SIZE], int col, char chipType);
bool checkIfWinner(char array[][SIZE], int col, int row, char chipType);

int main() {
   char gameBoard[SIZE][SIZE];
   int userCol = 0;
   int chipRow;
   int numTurns = 0;
   bool keepPlaying = true;

   cout << "What would you like the height of the board to be? ";
   cin >> numRows;
   cout << "What would you like the length of the board to be? ";
   cin >> numCols;
   initializeBoard(gameBoard);
   printBoard(gameBoard);
   cout << "Player 1: x" << endl << "Player 2: o" << endl;
   cout << endl;

   while (keepPlaying) {
      if (numTurns % 2 == 0) {
         cout << "Player 1: Which column would you like to choose? ";
         cin >> userCol;
         chipRow = insertChip(gameBoard, userCol, 'x');
         printBoard(gameBoard);
         if (checkIfWinner(gameBoard, userCol, chipRow, 'x')) {
            cout << "Player 1 won the game!" << endl;
            keepPlaying = false;
         }
      }
      else {
         cout << "Player 2: Which column would you like to choose? ";
         cin >> userCol;
         chipRow = insertChip(gameBoard, userCol, 'o');
         printBoard(gameBoard);
         if (checkIfWinner(gameBoard, userCol, chipRow, 'o')) {
            cout << "Player 2 won the game!" << endl;
            keepPlaying = false;
         }
      }
      ++numTurns;
      if (numTurns == numRows * numCols) {
         cout << "Draw. Nobody wins." << endl;
         keepPlaying = false;
      }
   }
   return 0;
}

void printBoard(char array[][SIZE]) {
   for (int r = 0; r < numRows; ++r) {
      for (int c = 0; c < numCols; ++c) {
         cout << array[r][c] << ' ';
      }
      cout << endl;
   }
   cout << endl;
}

void initializeBoard(char array[][SIZE]) {
   for (int r = 0; r < SIZE; ++r) {
      for (int c = 0; c < SIZE; ++c) {
         array[r][c] = '-';
      }
   }
}

int insertChip(char array[][SIZE], int col, char chipType) {
   int r;
   for (r = numRows - 1; r > 0; --r) {
      if (array[r][col] == '-') {
         break;
      }
   }
   array[r][col] = chipType;
   return r;
}

bool checkIfWinner(char array[][SIZE], int col, int row, char chipType) {
   bool isWinner = false;
   for (int c = 0; c <= numCols - 4; ++c) {
      if ((array[row][c] == chipType) && (array[row][c + 1] == chipType) && (array[row][c + 2] == chipType) && (array[row][c + 3] == chipType)) {
         isWinner = true;
      }
   }
   for (int r = 0; r <= numRows - 4; ++r) {
      if ((array[r][col] == chipType) && (array[r + 1][col] == chipType) && (array[r + 2][col] == chipType) && (array[r + 3][col] == chipType)) {
         isWinner = true;
      }
   }
   return isWinner;
}
