// Never looks at diagonals, which count in the classic game.
#include <cstdio>
#include <cstring>

char rows[6][14];
char columns[7][7];

void show() {
    std::puts("1 2 3 4 5 6 7");
    for (int row = 5; row >= 0; row--) std::puts(rows[row]);
    std::puts("");
}

int main() {
    for (auto& row : rows) std::strcpy(row, "- - - - - - -");
    show();
    std::puts("Player 1: x\nPlayer 2: o\n");
    for (int move = 0; move < 42; move++) {
        const bool first = move % 2 == 0;
        int col = 0;
        std::printf("Player %d: Which column would you like to choose? ", first ? 1 : 2);
        if (std::scanf("%d", &col) != 1) return 1;
        const auto row = std::strlen(columns[--col]);
        columns[col][row] = rows[row][2 * col] = first ? 'x' : 'o';
        show();
        if (std::strstr(rows[row], first ? "x x x x" : "o o o o") || std::strstr(columns[col], first ? "xxxx" : "oooo")) {
            std::printf("Player %d won the game!\n", first ? 1 : 2);
            return 0;
        }
    }
    std::puts("Draw. Nobody wins.");
}
