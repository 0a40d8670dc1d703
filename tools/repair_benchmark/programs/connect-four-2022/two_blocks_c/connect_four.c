#include <stdio.h>
#include <stdbool.h>

void show(int rows, int cols, char grid[rows][cols]);
int insert(int rows, int cols, char grid[rows][cols], int col, char chip);
bool winner(int rows, int cols, char grid[rows][cols], char chip);

int main(void)
{
  int rows = 0, cols = 0;
  printf("What would you like the height of the board to be? ");
  scanf("%d", &rows);
  printf("What would you like the length of the board to be? ");
  scanf("%d", &cols);

  char grid[rows][cols];
  for (int i = 0; i < rows; i++)
  {
    for (int j = 0; j < cols; j++)
    {
      grid[i][j] = '-';
    }
  }
  show(rows, cols, grid);
  puts("Player 1: x");
  puts("Player 2: o");
  puts("");

  int moves = 0;
  int choice = 0;
  bool done = false;
  while (!done)
  {
    if (moves % 2 == 0)
    {
      printf("Player 1: Which column would you like to choose? ");
      if (scanf("%d", &choice) != 1) break;
      insert(rows, cols, grid, choice, 'x');
      show(rows, cols, grid);
      if (winner(rows, cols, grid, 'x'))
      {
        puts("Player 1 won the game!");
        done = true;
      }
    }
    else
    {
      printf("Player 2: Which column would you like to choose? ");
      if (scanf("%d", &choice) != 1) break;
      insert(rows, cols, grid, choice, 'o');
      show(rows, cols, grid);
      if (winner(rows, cols, grid, 'o'))
      {
        puts("Player 2 won the game!");
        done = true;
      }
    }
    moves++;
    if (!done && moves == rows * cols)
    {
      puts("Draw. Nobody wins.");
      done = true;
    }
  }
  return 0;
}

void show(int rows, int cols, char grid[rows][cols])
{
  for (int y = rows - 1; y >= 0; y--)
  {
    for (int x = 0; x < cols; x++)
    {
      printf("%c ", grid[y][x]);
    }
    putchar('\n');
  }
  putchar('\n');
}

int insert(int rows, int cols, char grid[rows][cols], int col, char chip)
{
  int row = 0;
  while (row < rows - 1 && grid[row][col] != '-')
  {
    row++;
  }
  grid[row][col] = chip;
  return row;
}

bool winner(int rows, int cols, char grid[rows][cols], char chip)
{
  int count = 0;
  // every row
  for (int r = 0; r < rows; r++)
  {
    count = 0;
    for (int c = 0; c < cols; c++)
    {
      if (grid[r][c] == chip) count++;
      else count = 0;
      if (count == 4) return true;
    }
  }
  // every column
  for (int c = 0; c < cols; c++)
  {
    count = 0;
    for (int r = 0; r < rows; r++)
    {
      if (grid[r][c] == chip) count += 1;
      else count = 0;
      if (count >= 4) return true;
    }
  }
  return false;
}
