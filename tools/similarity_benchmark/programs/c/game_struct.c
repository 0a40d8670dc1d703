#include <stdio.h>
#include <string.h>

#define LIMIT 64
#define EMPTY '-'

typedef struct {
    char cells[LIMIT][LIMIT];
    int filled[LIMIT];  // chips in each column
    int rows;
    int columns;
} Board;

void initialize_board(Board *b) {
    memset(b->cells, EMPTY, sizeof(b->cells));
    for (int c = 0; c < b->columns; ++c) {
        b->filled[c] = 0;
    }
}

void print_board(const Board *b) {
    for (int r = b->rows; r > 0; --r) {
        for (int c = 0; c < b->columns; ++c) {
            if (c > 0) {
                printf(" ");
            }
            printf("%c", b->cells[r - 1][c]);
        }
        printf("\n");
    }
}

int insert_chip(Board *b, int col, char chip) {
    int row = b->filled[col];
    b->cells[row][col] = chip;
    b->filled[col] += 1;
    return row;
}

int check_if_winner(const Board *b, int col, int row, char chip) {
    int run = 1;
    for (int c = col + 1; c < b->columns && b->cells[row][c] == chip; ++c) {
        ++run;
    }
    for (int c = col - 1; c >= 0 && b->cells[row][c] == chip; --c) {
        ++run;
    }
    if (run >= 4) {
        return 1;
    }
    return row >= 3 && b->cells[row - 1][col] == chip && b->cells[row - 2][col] == chip &&
           b->cells[row - 3][col] == chip;
}

int is_full(const Board *b) {
    for (int c = 0; c < b->columns; ++c) {
        if (b->filled[c] < b->rows) {
            return 0;
        }
    }
    return 1;
}

int main(void) {
    Board game;
    const char chips[] = {'x', 'o'};
    int who = 1;
    int result = 0;

    printf("What would you like the height of the board to be? ");
    scanf("%d", &game.rows);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &game.columns);
    initialize_board(&game);
    print_board(&game);
    printf("\nPlayer 1: %c\nPlayer 2: %c\n", chips[0], chips[1]);

    do {
        int col;
        who = 1 - who;
        printf("\nPlayer %d: Which column would you like to choose? ", who + 1);
        if (scanf("%d", &col) < 1) {
            return 1;
        }
        result = check_if_winner(&game, col, insert_chip(&game, col, chips[who]), chips[who]);
        print_board(&game);
    } while (!result && !is_full(&game));

    if (result) {
        printf("\nPlayer %d won the game!\n", who + 1);
    } else {
        printf("\nDraw. Nobody wins.\n");
    }
    return 0;
}
