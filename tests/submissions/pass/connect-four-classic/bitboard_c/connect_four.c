/* One bit a cell, with a spare bit above each column. It never looks at what scanf returns. */
#include <stdint.h>
#include <stdio.h>

static uint64_t chips[2];
static int heights[7];

static void show(void) {
    printf("1 2 3 4 5 6 7\n");
    for (int row = 5; row >= 0; row--) {
        for (int col = 0; col < 7; col++) {
            uint64_t bit = (uint64_t)1 << (col * 7 + row);
            printf("%c%s", chips[0] & bit ? 'x' : chips[1] & bit ? 'o' : '-', col < 6 ? " " : "\n");
        }
    }
    printf("\n");
}

static int has_four(uint64_t own) {
    static const int steps[] = {1, 6, 7, 8};
    for (int i = 0; i < 4; i++) {
        uint64_t pairs = own & own >> steps[i];
        if (pairs & pairs >> 2 * steps[i]) return 1;
    }
    return 0;
}

int main(void) {
    show();
    printf("Player 1: x\nPlayer 2: o\n\n");
    for (int move = 0; move < 42; move++) {
        int typed = 0;
        printf("Player %d: Which column would you like to choose? ", move % 2 + 1);
        scanf("%d", &typed);
        int col = typed - 1;
        chips[move % 2] |= (uint64_t)1 << (col * 7 + heights[col]++);
        show();
        if (has_four(chips[move % 2])) {
            printf("Player %d won the game!\n", move % 2 + 1);
            return 0;
        }
    }
    printf("Draw. Nobody wins.\n");
    return 0;
}
