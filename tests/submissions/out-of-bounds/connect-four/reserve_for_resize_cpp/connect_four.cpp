// Reserves room in a vector and indexes it as if it had been resized.
#include <cstdio>
#include <vector>

int main() {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    std::vector<char> cells;
    cells.reserve(height * length);
    for (int i = 0; i < height * length; i++) cells[i] = '-';
}
