#include <stdio.h>

#define MAX 100

char board[MAX][MAX];
int height, length;

void initialize_board() {
    int i, j;
    for (i = 0; i < height; i++) {
        for (j = 0; j < length; j++) {
            board[i][j] = '-';
        }
    }
}

void print_board() {
    int i, j;
    for (i = height - 1; i >= 0; i--) {
        for (j = 0; j < length; j++) {
            printf("%c ", board[i][j]);
        }
        printf("\n");
    }
    printf("\n");
}

int insert_chip(int col, char chip) {
    int i;
    for (i = 0; i < height; i++) {
        if (board[i][col] == '-') {
            board[i][col] = chip;
            break;
        }
    }
    return i;
}

int check_if_winner(int col, int row, char chip) {
    int i, count = 0;
    for (i = 0; i < length; i++) {
        if (board[row][i] == chip) count++;
        else count = 0;
        if (count == 4) return 1;
    }
    for (i = 0; i < height; i++) {
        if (board[i][col] == chip) count++;
        else count = 0;
        if (count == 4) return 1;
    }
    return 0;
}

int main() {
    int col, row, moves = 0, player = 1;
    char chip;

    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    initialize_board();
    print_board();
    printf("Player 1: x\nPlayer 2: o\n\n");

    while (1) {
        if (player == 1) chip = 'x';
        else chip = 'o';
        printf("Player %d: Which column would you like to choose? ", player);
        if (scanf("%d", &col) != 1) return 1;
        row = insert_chip(col, chip);
        moves++;
        print_board();
        if (check_if_winner(col, row, chip)) {
            printf("Player %d won the game!\n", player);
            break;
        }
        if (moves == height * length) {
            printf("Draw. Nobody wins.\n");
            break;
        }
        player = player == 1 ? 2 : 1;
    }
    return 0;
}
