// Unties and unsynchronises its streams, in two files and a header.
#include <iostream>

#include "board.h"

using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int height = 0, length = 0;
    cout << "What would you like the height of the board to be? ";
    cin >> height;
    cout << "What would you like the length of the board to be? ";
    cin >> length;
    Board board(height, length);
    cout << board.picture() << "Player 1: x\nPlayer 2: o\n\n";
    for (int player = 1; !board.full(); player = 3 - player) {
        int col = 0;
        cout << "Player " << player << ": Which column would you like to choose? ";
        cin >> col;
        bool won = board.drop(col, player == 1 ? 'x' : 'o');
        cout << board.picture();
        if (won) {
            cout << "Player " << player << " won the game!\n";
            return 0;
        }
    }
    cout << "Draw. Nobody wins.\n";
}
