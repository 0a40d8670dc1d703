#include <stdio.h>

#define SIZE 100

char board[SIZE][SIZE];
int height, length;

/* The top of the board is row 0. */
void printBoard() {
    int i, j;
    for (i = 0; i < height; i++) {
        for (j = 0; j < length; j++) {
            printf("%c ", board[i][j]);
        }
        printf("\n");
    }
    printf("\n");
}

void dropChip(int col, char chip) {
    int i;
    for (i = height - 1; i >= 0; i--) {
        if (board[i][col] == '-') {
            board[i][col] = chip;
            return;
        }
    }
}

int hasWon(char p) {
    int r, c;
    for (r = 0; r < height; r++)
        for (c = 0; c < length - 3; c++)
            if (board[r][c] == p && board[r][c+1] == p && board[r][c+2] == p && board[r][c+3] == p)
                return 1;
    for (r = 0; r < height - 3; r++)
        for (c = 0; c < length; c++)
            if (board[r][c] == p && board[r+1][c] == p && board[r+2][c] == p && board[r+3][c] == p)
                return 1;
    return 0;
}

int isFull() {
    int k;
    for (k = 0; k < length; k++) {
        if (board[0][k] == '-') {
            return 0;
        }
    }
    return 1;
}

int main() {
    int a, b, col;
    int player = 1;
    char chip;

    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    for (a = 0; a < height; a++)
        for (b = 0; b < length; b++)
            board[a][b] = '-';
    printBoard();
    printf("Player 1: x\n");
    printf("Player 2: o\n\n");

    while (1) {
        switch (player) {
        case 1:
            chip = 'x';
            break;
        default:
            chip = 'o';
        }
        printf("Player %d: Which column would you like to choose? ", player);
        if (scanf("%d", &col) != 1) return 1;
        dropChip(col, chip);
        printBoard();
        if (hasWon(chip)) {
            printf("Player %d won the game!\n", player);
            break;
        }
        if (isFull()) {
            printf("Draw. Nobody wins.\n");
            break;
        }
        player = (player == 1) ? 2 : 1;
    }
    return 0;
}
