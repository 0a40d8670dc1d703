/* Takes the remainder by a count that is still zero. */
#include <stdio.h>

int main(void) {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    int players = 0;
    printf("Player %d\n", height * length % players);
}
