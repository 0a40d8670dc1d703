// lab 5
#include <stdio.h>

void show(int grid[50][50], int tall, int wide)
{
	int a;
	int b;
	for (a = 0; a < tall; a++)
	{
		for (b = 0; b < wide; b++)
		{
			switch (grid[a][b])
			{
			case 1:
				printf("x ");
				break;
			case 2:
				printf("o ");
				break;
			default:
				printf("- ");
			}
		}
		printf("\n");
	}
	printf("\n");
}

int main()
{
	int grid[50][50] = {0};
	int tall = 0;
	int wide = 0;
	int turn = 1;
	int done = 0;
	int pick = 0;
	int a;
	int b;

	printf("What would you like the height of the board to be? ");
	scanf("%d", &tall);
	printf("What would you like the length of the board to be? ");
	scanf("%d", &wide);
	show(grid, tall, wide);
	printf("Player 1: x\n");
	printf("Player 2: o\n\n");

	while (done == 0)
	{
		printf("Player %d: Which column would you like to choose? ", turn);
		if (scanf("%d", &pick) == EOF)
			break;
		// let it fall
		a = 0;
		while (a + 1 < tall && grid[a + 1][pick] == 0)
			a++;
		grid[a][pick] = turn;
		show(grid, tall, wide);

		// down
		if (grid[a + 1][pick] == turn && grid[a + 2][pick] == turn && grid[a + 3][pick] == turn)
			done = 1;
		// sideways
		for (b = 3; b < wide; b++)
		{
			if (grid[a][b] != turn)
				continue;
			if (grid[a][b - 1] == turn && grid[a][b - 2] == turn && grid[a][b - 3] == turn)
				done = 1;
		}
		if (done == 1)
		{
			printf("Player %d won the game!\n", turn);
		}
		else
		{
			done = 2;
			for (b = 0; b < wide; b++)
			{
				if (grid[0][b] == 0)
					done = 0;
			}
			if (done == 2)
				printf("Draw. Nobody wins.\n");
		}
		turn++;
		if (turn == 3)
			turn = 1;
	}
	return 0;
}
