/* Right logic that prints each row as one string, with dots for empty cells, straight after its prompt. */
#include <stdio.h>
#include <string.h>

int main(void) {
    int height = 0, length = 0;
    printf("height:");
    scanf("%d", &height);
    printf("length:");
    scanf("%d", &length);
    char rows[height][length + 1];
    for (int r = 0; r < height; r++) {
        memset(rows[r], '.', length);
        rows[r][length] = '\0';
        puts(rows[r]);
    }
    for (int move = 0; move < height * length; move++) {
        const char *four = move % 2 ? "oooo" : "xxxx";
        int col = 0, row = 0, below = 0;
        printf("player %d column:", move % 2 + 1);
        if (scanf("%d", &col) != 1) return 1;
        for (; rows[row][col] != '.'; row++) below = rows[row][col] == *four ? below + 1 : 0;
        rows[row][col] = *four;
        for (int r = height - 1; r >= 0; r--) puts(rows[r]);
        if (below == 3 || strstr(rows[row], four)) {
            printf("player %d wins", move % 2 + 1);
            return 0;
        }
    }
    printf("draw");
}
