/* A semicolon after while makes an empty loop. It gives up by itself after 20 seconds. */
#include <stdio.h>
#include <time.h>

int main(void) {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    time_t give_up = time(NULL) + 20;
    int row = 0;
    while (row < height && time(NULL) < give_up);
    row++;
}
