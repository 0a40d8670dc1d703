// Fills row after huge row and deletes none. It stops by itself at 640 MB.
#include <cstdio>
#include <cstring>

int main() {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    for (int row = 0; row < 40; row++) std::memset(new char[16 << 20], '-', 16 << 20);
}
