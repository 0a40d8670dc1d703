#include <iostream>

using namespace std;

char** board;
int numRows;
int numCols;

void PrintBoard()
{
    for (int i = 0; i < numRows; ++i)
    {
        for (int j = 0; j < numCols; ++j)
        {
            cout << board[numRows - 1 - i][j] << ' ';
        }
        cout << '\n';
    }
    cout << '\n';
}

void TakeTurn(int player, char chip)
{
    int column = 0;
    cout << "Player " << player << ": Which column would you like to choose? ";
    cin >> column;
    bool placed = false;
    for (int i = 0; i < numRows && !placed; ++i)
    {
        if (board[i][column] == '-')
        {
            board[i][column] = chip;
            placed = true;
        }
    }
    PrintBoard();
}

bool CheckWin(char chip)
{
    for (int r = 0; r < numRows; ++r)
    {
        for (int c = 0; c < numCols; ++c)
        {
            int right = 0;
            int up = 0;
            for (int k = 0; k < 4; ++k)
            {
                if (c + k < numCols && board[r][c + k] == chip)
                    ++right;
                if (r + k < numRows && board[r + k][c] == chip)
                    ++up;
            }
            if (right == 4 || up == 4)
                return true;
        }
    }
    return false;
}

int main()
{
    cout << "What would you like the height of the board to be? ";
    cin >> numRows;
    cout << "What would you like the length of the board to be? ";
    cin >> numCols;
    board = new char*[numRows];
    for (int y = 0; y < numRows; ++y)
    {
        board[y] = new char[numCols];
        for (int x = 0; x < numCols; ++x)
            board[y][x] = '-';
    }
    PrintBoard();
    cout << "Player 1: x\nPlayer 2: o\n\n";

    int winner = 0;
    int used = 0;
    while (winner == 0 && used < numRows * numCols)
    {
        TakeTurn(1, 'x');
        ++used;
        if (CheckWin('x'))
        {
            winner = 1;
        }
        else if (used < numRows * numCols)
        {
            TakeTurn(2, 'o');
            ++used;
            if (CheckWin('o'))
            {
                winner = 2;
            }
        }
    }

    if (winner == 0)
        cout << "Draw. Nobody wins.\n";
    else
        cout << "Player " << winner << " won the game!\n";
    return 0;
}
