/* Searches the whole board as one string, so a run can go on from one row into the next. */
#include <stdio.h>
#include <string.h>

static char cells[10000];

static void show(int height, int length) {
    for (int i = 0; i < height * length; i++) {
        printf("%c%c", cells[(height - 1 - i / length) * length + i % length], (i + 1) % length ? ' ' : '\n');
    }
    printf("\n");
}

int main(void) {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    memset(cells, '-', height * length);
    show(height, length);
    printf("Player 1: x\nPlayer 2: o\n\n");
    for (int player = 1; strchr(cells, '-'); player = 3 - player) {
        const char *four = player == 1 ? "xxxx" : "oooo";
        int at = 0, below = 0;
        printf("Player %d: Which column would you like to choose? ", player);
        if (scanf("%d", &at) != 1) return 1;
        for (; cells[at] != '-'; at += length) below = cells[at] == *four ? below + 1 : 0;
        cells[at] = *four;
        show(height, length);
        if (below == 3 || strstr(cells, four)) {
            printf("Player %d won the game!\n", player);
            return 0;
        }
    }
    printf("Draw. Nobody wins.\n");
}
