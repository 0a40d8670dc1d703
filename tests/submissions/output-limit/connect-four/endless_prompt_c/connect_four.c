/* Prompts in a loop without reading. It stops by itself after 32 MB. */
#include <stdio.h>

int main(void) {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    for (int i = 0; i < 600000; i++) printf("Player 1: Which column would you like to choose? ");
}
