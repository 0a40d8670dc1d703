#include <iostream>
#include <vector>

using namespace std;

// Each column only holds the chips that were dropped in it.
typedef vector<vector<char>> Columns;

char chipAt(const Columns& columns, int col, int row) {
  if (col < 0 || col >= (int)columns.size() || row < 0) {
    return '-';
  }
  if (row >= (int)columns[col].size()) {
    return '-';
  }
  return columns[col][row];
}

void printBoard(const Columns& columns, int height) {
  for (int row = height - 1; row >= 0; row--) {
    for (size_t col = 0; col < columns.size(); col++) {
      if (col != 0) {
        cout << " ";
      }
      cout << chipAt(columns, col, row);
    }
    cout << endl;
  }
  cout << endl;
}

int insertChip(Columns& columns, int col, char chipType) {
  columns[col].push_back(chipType);
  return columns[col].size() - 1;
}

bool checkIfWinner(const Columns& columns, int col, int row, char chipType) {
  int left = 0, right = 0, under = 0;
  while (chipAt(columns, col - left - 1, row) == chipType) {
    left++;
  }
  while (chipAt(columns, col + right + 1, row) == chipType) {
    right++;
  }
  while (chipAt(columns, col, row - under - 1) == chipType) {
    under++;
  }
  return left + right >= 3 || under >= 3;
}

bool checkIfDraw(const Columns& columns, int height) {
  for (const auto& column : columns) {
    if ((int)column.size() < height) {
      return false;
    }
  }
  return true;
}

int main() {
  int height = 0;
  int length = 0;
  cout << "What would you like the height of the board to be? ";
  cin >> height;
  cout << "What would you like the length of the board to be? ";
  cin >> length;

  Columns columns(length);
  printBoard(columns, height);
  cout << "Player 1: x" << endl;
  cout << "Player 2: o" << endl;
  cout << endl;

  char current = 'x', waiting = 'o';
  int number = 1;
  while (!checkIfDraw(columns, height)) {
    cout << "Player " << number << ": Which column would you like to choose? ";
    int choice;
    if (!(cin >> choice)) {
      return 1;
    }
    int landing = insertChip(columns, choice, current);
    printBoard(columns, height);
    if (checkIfWinner(columns, choice, landing, current)) {
      cout << "Player " << number << " won the game!" << endl;
      return 0;
    }
    swap(current, waiting);
    number = number % 2 + 1;
  }
  cout << "Draw. Nobody wins." << endl;
}
