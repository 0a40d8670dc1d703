#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int rows;
    int cols;
    char **cells;
} Board;

int read_int(int *value) {
    char line[200];
    char extra;
    if (fgets(line, sizeof(line), stdin) == NULL) {
        exit(1);
    }
    if (sscanf(line, "%d %c", value, &extra) != 1) {
        printf("Error: not a number!\n");
        return 0;
    }
    return 1;
}

int read_size(const char *name, const char *unit) {
    int n = 0;
    int ok = 0;
    do {
        printf("Enter %s of board (%s): ", name, unit);
        if (read_int(&n)) {
            if (n < 4) {
                printf("Error: %s must be at least 4!\n", name);
            } else if (n > 25) {
                printf("Error: %s can be at most 25!\n", name);
            } else {
                ok = 1;
            }
        }
    } while (!ok);
    return n;
}

void print_line(char symbol, int cols) {
    for (int i = 0; i < cols * 2 + 1; i++) {
        putchar(symbol);
    }
    putchar('\n');
}

void print_board(Board *b) {
    print_line('_', b->cols);
    for (int r = b->rows - 1; r >= 0; r--) {
        printf("|");
        for (int c = 0; c < b->cols; c++) {
            printf("%c ", b->cells[r][c]);
        }
        printf("|\n");
    }
    print_line('-', b->cols);
}

int insert_chip(Board *b, int col, char chip) {
    for (int r = 0; r < b->rows; r++) {
        if (b->cells[r][col] == '.') {
            b->cells[r][col] = chip;
            return r;
        }
    }
    return -1;
}

int count_from(Board *b, int row, int col, int dr, int dc) {
    char chip = b->cells[row][col];
    int found = 0;
    int r = row + dr;
    int c = col + dc;
    while (r >= 0 && c >= 0 && c < b->cols && b->cells[r][c] == chip) {
        found++;
        r += dr;
        c += dc;
    }
    return found;
}

int is_win(Board *b, int row, int col) {
    int across = 1 + count_from(b, row, col, 0, -1) + count_from(b, row, col, 0, 1);
    int down = 1 + count_from(b, row, col, -1, 0);
    return across >= 4 || down >= 4;
}

int main(void) {
    Board board;
    board.rows = read_size("height", "rows");
    board.cols = read_size("width", "columns");
    board.cells = malloc(board.rows * sizeof(char *));
    for (int r = 0; r < board.rows; r++) {
        board.cells[r] = malloc(board.cols);
        for (int c = 0; c < board.cols; c++) {
            board.cells[r][c] = '.';
        }
    }
    print_board(&board);

    const char chips[2] = {'x', 'o'};
    int placed = 0;
    for (;;) {
        int who = placed % 2;
        int col;
        printf("Player %d - Select a Column: ", who + 1);
        if (!read_int(&col)) {
            continue;
        }
        if (col < 0 || col > board.cols - 1) {
            printf("Error: no such column!\n");
            continue;
        }
        int row = insert_chip(&board, col, chips[who]);
        if (row < 0) {
            printf("Error: column is full!\n");
            continue;
        }
        placed++;
        print_board(&board);
        if (is_win(&board, row, col)) {
            printf("Player %d won the game!\n", who + 1);
            break;
        } else if (placed == board.rows * board.cols) {
            printf("Draw game! Players tied.\n");
            break;
        }
    }
    for (int i = 0; i < board.rows; i++) {
        free(board.cells[i]);
    }
    free(board.cells);
    return 0;
}
