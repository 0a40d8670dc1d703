/* Leaves no room for the NUL that ends a row. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    char *row = malloc(length);
    memset(row, '-', length);
    row[length] = '\0';
    for (int i = 0; i < height; i++) puts(row);
}
