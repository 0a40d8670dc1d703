/* Fills row after huge row and frees none. It stops by itself at 640 MB. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    for (int row = 0; row < 40; row++) memset(malloc(16 << 20), '-', 16 << 20);
}
