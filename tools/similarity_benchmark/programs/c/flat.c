#include <stdio.h>
#include <stdlib.h>

/* The board is one long array, so a spot is row * width + col. */

int ask(const char *question) {
    int answer;
    printf("%s", question);
    if (scanf("%d", &answer) != 1) {
        exit(1);
    }
    return answer;
}

void initialize_board(char *board, int size) {
    for (int i = 0; i < size; i++)
        board[i] = '-';
}

void print_board(char *board, int width, int size) {
    for (int start = size - width; start >= 0; start -= width) {
        for (int i = start; i < start + width; i++)
            printf("%c%c", board[i], i == start + width - 1 ? '\n' : ' ');
    }
    printf("\n");
}

int insert_chip(char *board, int width, int col, char chip_type) {
    int spot = col;
    while (board[spot] != '-')
        spot += width;
    board[spot] = chip_type;
    return spot / width;
}

int longest_run(char *first, int step, int how_many, char chip_type) {
    int best = 0;
    int current = 0;
    for (int i = 0; i < how_many; i++) {
        if (first[i * step] == chip_type) {
            current++;
        } else {
            current = 0;
        }
        if (current > best) {
            best = current;
        }
    }
    return best;
}

int play(char *board, int width, int size, int player, char chip_type) {
    printf("Player %d: ", player);
    int col = ask("Which column would you like to choose? ");
    int row = insert_chip(board, width, col, chip_type);
    print_board(board, width, size);
    return longest_run(board + row * width, 1, width, chip_type) > 3 ||
           longest_run(board + col, width, row + 1, chip_type) > 3;
}

int main(int argc, char *argv[]) {
    int height = ask("What would you like the height of the board to be? ");
    int width = ask("What would you like the length of the board to be? ");
    int size = height * width;
    char *board = (char *)malloc(size);
    initialize_board(board, size);
    print_board(board, width, size);
    printf("Player 1: x\nPlayer 2: o\n\n");

    int winner = 0;
    for (int n = 1; n <= size; n++) {
        if (n % 2 == 1 && play(board, width, size, 1, 'x')) {
            winner = 1;
            break;
        } else if (n % 2 == 0 && play(board, width, size, 2, 'o')) {
            winner = 2;
            break;
        }
    }
    if (winner == 0)
        printf("Draw. Nobody wins.\n");
    else
        printf("Player %d won the game!\n", winner);
    free(board);
    return 0;
}
