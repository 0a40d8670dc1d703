// Right logic with each cell in brackets, empty cells left blank, and no column numbers.
#include <cstdio>

char grid[6][7];

int count(int row, int col, int up, int right, char chip) {
    bool inside = row >= 0 && row < 6 && col >= 0 && col < 7;
    return inside && grid[row][col] == chip ? 1 + count(row + up, col + right, up, right, chip) : 0;
}

void show() {
    for (int row = 5; row >= 0; row--) {
        for (char cell : grid[row]) std::printf("[%c]", cell ? cell : ' ');
        std::printf("\n");
    }
}

int main() {
    show();
    for (int move = 0; move < 42; move++) {
        char chip = move % 2 ? 'O' : 'X';
        int col = 0, row = 0;
        std::printf("Where does %c go? ", chip);
        if (std::scanf("%d", &col) != 1) return 1;
        for (col--; grid[row][col];) row++;
        grid[row][col] = chip;
        show();
        const int directions[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
        for (auto [up, right] : directions) {
            if (count(row, col, up, right, chip) + count(row, col, -up, -right, chip) > 4) {
                std::printf("%c has four in a row and wins.\n", chip);
                return 0;
            }
        }
    }
    std::printf("Game over: tied.\n");
}
