#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

typedef std::vector<std::vector<char> > Grid;

bool readNumber(int &number) {
  std::string line, rest;
  if (!std::getline(std::cin, line)) std::exit(1);
  std::istringstream stream(line);
  if (!(stream >> number) || stream >> rest) {
    std::cout << "Error: not a number!\n";
    return false;
  }
  return true;
}

int readSize(std::string what, std::string unit) {
  while (true) {
    int size;
    std::cout << "Enter " << what << " of board (" << unit << "): ";
    if (!readNumber(size)) continue;
    if (size <= 3) {
      std::cout << "Error: " << what << " must be at least 4!\n";
    } else if (size >= 26) {
      std::cout << "Error: " << what << " can be at most 25!\n";
    } else {
      return size;
    }
  }
}

void printBoard(const Grid &grid) {
  int width = grid[0].size();
  std::cout << " " << std::string(2 * width - 1, '_') << "\n";
  for (int r = grid.size() - 1; r >= 0; r--) {
    std::cout << "|";
    for (int c = 0; c < width; c++) {
      if (c != 0) std::cout << " ";
      std::cout << grid[r][c];
    }
    std::cout << "|\n";
  }
  std::cout << " " << std::string(2 * width - 1, '-') << "\n\n";
}

int insertChip(Grid &grid, int column, char chip) {
  int row = 0;
  while (grid[row][column] != '.') row++;
  grid[row][column] = chip;
  return row;
}

bool isWin(const Grid &grid, int row, int column, char chip) {
  int horizontal = 0, vertical = 0;
  for (size_t i = 0; i < grid[row].size(); i++) {
    if (grid[row][i] == chip) {
      horizontal++;
      if (horizontal == 4) return true;
    } else {
      horizontal = 0;
    }
  }
  for (size_t i = 0; i < grid.size(); i++) {
    if (grid[i][column] == chip) {
      vertical++;
      if (vertical == 4) return true;
    } else {
      vertical = 0;
    }
  }
  return false;
}

int main() {
  std::cout << "Welcome to Find Four!\n";
  std::cout << "---------------------\n";
  int height = readSize("height", "rows");
  int width = readSize("width", "columns");
  Grid grid(height, std::vector<char>(width, '.'));
  printBoard(grid);
  std::cout << "Player 1: x\nPlayer 2: o\n\n";

  bool xTurn = true;
  bool over = false;
  int chipsPlayed = 0;
  while (!over) {
    int column;
    std::cout << "Player " << (xTurn ? 1 : 2) << " - Select a Column: ";
    if (readNumber(column)) {
      if (column >= 0 && column < width) {
        if (grid[height - 1][column] == '.') {
          char chip = xTurn ? 'x' : 'o';
          int row = insertChip(grid, column, chip);
          chipsPlayed++;
          printBoard(grid);
          if (isWin(grid, row, column, chip)) {
            std::cout << "Player " << (xTurn ? 1 : 2) << " won the game!\n";
            over = true;
          } else if (chipsPlayed == height * width) {
            std::cout << "Draw game! Players tied.\n";
            over = true;
          }
          xTurn = !xTurn;
        } else {
          std::cout << "Error: column is full!\n";
        }
      } else {
        std::cout << "Error: no such column!\n";
      }
    }
  }
  return 0;
}
