// Never ends its first row. It stops by itself after 32 MB.
#include <cstdio>

int main() {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    for (int col = 0; col < 16 << 20; col++) printf("- ");
}
