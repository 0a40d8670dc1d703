/* Reads whole lines with fgets, keeps a fixed array, and ends with exit. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST 25

char board[MOST][MOST];
int filled[MOST];
int rows, columns;

long read_number(const char *prompt) {
    char line[128];
    for (;;) {
        fputs(prompt, stdout);
        fflush(stdout);
        if (fgets(line, sizeof line, stdin) == NULL) exit(1);
        char *end;
        long number = strtol(line, &end, 10);
        if (end != line && end[strspn(end, " \r\n")] == '\0') return number;
        puts("Error: not a number!");
    }
}

int read_side(const char *prompt, const char *name) {
    for (;;) {
        long size = read_number(prompt);
        if (size < 4) printf("Error: %s must be at least 4!\n", name);
        else if (size > MOST) printf("Error: %s can be at most 25!\n", name);
        else return (int)size;
    }
}

void print_rule(char symbol) {
    putchar(' ');
    for (int i = 0; i < 2 * columns - 1; i++) putchar(symbol);
    putchar('\n');
}

void print_board(void) {
    print_rule('_');
    for (int r = rows - 1; r >= 0; r--) {
        for (int c = 0; c < columns; c++) printf("%c%c", c == 0 ? '|' : ' ', board[r][c]);
        puts("|");
    }
    print_rule('-');
    puts("");
}

int wins(int r, int c) {
    char chip = board[r][c];
    if (r >= 3 && board[r - 1][c] == chip && board[r - 2][c] == chip && board[r - 3][c] == chip) return 1;
    char four[4] = {chip, chip, chip, chip};
    for (int start = 0; start + 4 <= columns; start++) {
        if (memcmp(&board[r][start], four, 4) == 0) return 1;
    }
    return 0;
}

int main(void) {
    puts("Welcome to Find Four!\n---------------------");
    rows = read_side("Enter height of board (rows): ", "height");
    columns = read_side("Enter width of board (columns): ", "width");
    memset(board, '.', sizeof board);
    print_board();
    puts("Player 1: x\nPlayer 2: o\n");
    int moves = 0;
    while (moves < rows * columns) {
        long c = read_number(moves % 2 ? "Player 2 - Select a Column: " : "Player 1 - Select a Column: ");
        if (c < 0 || c >= columns) {
            puts("Error: no such column!");
        } else if (filled[c] == rows) {
            puts("Error: column is full!");
        } else {
            int r = filled[c]++;
            board[r][c] = moves % 2 ? 'o' : 'x';
            print_board();
            if (wins(r, (int)c)) {
                printf("Player %d won the game!\n", moves % 2 + 1);
                exit(EXIT_SUCCESS);
            }
            moves++;
        }
    }
    puts("Draw game! Players tied.");
}
