#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static int height;
static int length;

static void print_board(char **board) {
    for (int row = height - 1; row >= 0; row--) {
        for (int col = 0; col < length; col++) {
            putchar(board[row][col]);
            putchar(col == length - 1 ? '\n' : ' ');
        }
    }
    putchar('\n');
}

static int insert_chip(char **board, int col, char chip) {
    int row = 0;
    while (board[row][col] != '-') {
        row++;
    }
    board[row][col] = chip;
    return row;
}

static bool check_if_winner(char **board, int col, int row, char chip) {
    int across = 0;
    for (int c = 0; c < length; c++) {
        across = board[row][c] == chip ? across + 1 : 0;
        if (across == 4) {
            return true;
        }
    }
    int upward = 0;
    for (int r = 0; r < height; r++) {
        upward = board[r][col] == chip ? upward + 1 : 0;
        if (upward == 4) {
            return true;
        }
    }
    return false;
}

static void play(char **board) {
    for (int move = 0; move < height * length; move++) {
        int player = move % 2 + 1;
        char chip = player == 1 ? 'x' : 'o';
        int col;
        printf("Player %d: Which column would you like to choose? ", player);
        if (scanf("%d", &col) != 1) {
            return;
        }
        int row = insert_chip(board, col, chip);
        print_board(board);
        if (check_if_winner(board, col, row, chip)) {
            printf("Player %d won the game!\n", player);
            return;
        }
    }
    printf("Draw. Nobody wins.\n");
}

int main(void) {
    printf("What would you like the height of the board to be? ");
    if (scanf("%d", &height) != 1) {
        return 1;
    }
    printf("What would you like the length of the board to be? ");
    if (scanf("%d", &length) != 1) {
        return 1;
    }
    char **board = malloc(height * sizeof(char *));
    for (int row = 0; row < height; row++) {
        board[row] = malloc(length);
        for (int col = 0; col < length; col++) {
            board[row][col] = '-';
        }
    }
    print_board(board);
    printf("Player 1: x\nPlayer 2: o\n\n");
    play(board);
    for (int row = 0; row < height; row++) {
        free(board[row]);
    }
    free(board);
    return 0;
}
