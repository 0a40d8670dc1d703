// Calls a function that is declared and never written, so only the linker objects.
#include <cstdio>

int main() {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    void play(int, int);
    play(height, length);
}
