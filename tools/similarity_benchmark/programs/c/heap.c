/* Connect Four with a board from malloc */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

char **makeBoard(int rows, int cols);
void printBoard(char **board, int rows, int cols);
int insertChip(char **board, int rows, int col, char chipType);
bool checkIfWinner(char **board, int rows, int cols, char chipType);
void freeBoard(char **board, int rows);

int main(void)
{
    int rows;
    int cols;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &rows);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &cols);

    char **board = makeBoard(rows, cols);
    printBoard(board, rows, cols);
    printf("Player 1: x\n");
    printf("Player 2: o\n");
    printf("\n");

    bool won = false;
    for (int turn = 0; turn < rows * cols && !won; turn++)
    {
        int choice = 0;
        char chipType = (turn % 2 == 0) ? 'x' : 'o';
        printf("Player %d: Which column would you like to choose? ", turn % 2 + 1);
        scanf("%d", &choice);
        insertChip(board, rows, choice, chipType);
        printBoard(board, rows, cols);
        won = checkIfWinner(board, rows, cols, chipType);
        if (won)
        {
            printf("Player %d won the game!\n", turn % 2 + 1);
        }
    }
    if (!won)
    {
        printf("Draw. Nobody wins.\n");
    }
    freeBoard(board, rows);
    return 0;
}

char **makeBoard(int rows, int cols)
{
    char **board = malloc(rows * sizeof(char *));
    for (int r = 0; r < rows; r++)
    {
        board[r] = malloc(cols * sizeof(char));
        for (int c = 0; c < cols; c++)
            board[r][c] = '-';
    }
    return board;
}

void printBoard(char **board, int rows, int cols)
{
    for (int r = 0; r < rows; r++)
    {
        for (int c = 0; c < cols - 1; c++)
            printf("%c ", board[r][c]);
        printf("%c\n", board[r][cols - 1]);
    }
    printf("\n");
}

int insertChip(char **board, int rows, int col, char chipType)
{
    for (int r = rows - 1; r >= 0; r--)
    {
        if (board[r][col] == '-')
        {
            board[r][col] = chipType;
            return r;
        }
    }
    return -1;
}

bool checkIfWinner(char **board, int rows, int cols, char chipType)
{
    for (int r = 0; r < rows; r++)
        for (int c = 0; c + 3 < cols; c++)
            if (board[r][c] == chipType && board[r][c + 1] == chipType && board[r][c + 2] == chipType &&
                board[r][c + 3] == chipType)
                return true;
    for (int r = 0; r + 3 < rows; r++)
        for (int c = 0; c < cols; c++)
            if (board[r][c] == chipType && board[r + 1][c] == chipType && board[r + 2][c] == chipType &&
                board[r + 3][c] == chipType)
                return true;
    return false;
}

void freeBoard(char **board, int rows)
{
    for (int r = 0; r < rows; r++)
        free(board[r]);
    free(board);
}
