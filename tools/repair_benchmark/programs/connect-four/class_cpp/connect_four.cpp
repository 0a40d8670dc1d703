#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Game {
private:
    vector<string> grid;
    vector<int> tops;
    int height;
    int length;

public:
    Game(int h, int l) {
        height = h;
        length = l;
        grid.assign(height, string(length, '-'));
        tops.assign(length, 0);
    }

    void print() {
        for (int i = height - 1; i >= 0; i--) {
            for (int j = 0; j < length; j++) {
                cout << grid.at(i).at(j) << " ";
            }
            cout << endl;
        }
        cout << endl;
    }

    int drop(int col, char chip) {
        int row = tops.at(col);
        grid.at(row).at(col) = chip;
        tops.at(col)++;
        return row;
    }

    bool won(int row, int col, char chip) {
        int total = 1;
        for (int c = col - 1; c >= 0 && grid.at(row).at(c) == chip; c--) {
            total++;
        }
        for (int c = col + 1; c < length && grid.at(row).at(c) == chip; c++) {
            total++;
        }
        if (total >= 4) {
            return true;
        }
        total = 0;
        for (int r = row; r >= 0; r--) {
            if (grid.at(r).at(col) == chip) {
                total++;
            } else {
                break;
            }
        }
        return total >= 4;
    }

    bool full() {
        for (int top : tops) {
            if (top < height) {
                return false;
            }
        }
        return true;
    }
};

int main() {
    int height, length;
    cout << "What would you like the height of the board to be? ";
    cin >> height;
    cout << "What would you like the length of the board to be? ";
    cin >> length;
    Game game(height, length);
    game.print();
    cout << "Player 1: x" << endl;
    cout << "Player 2: o" << endl << endl;

    int player = 1;
    while (!game.full()) {
        char chip = (player == 1) ? 'x' : 'o';
        int col;
        cout << "Player " << player << ": Which column would you like to choose? ";
        if (!(cin >> col)) return 1;
        int row = game.drop(col, chip);
        game.print();
        if (game.won(row, col, chip)) {
            cout << "Player " << player << " won the game!" << endl;
            return 0;
        }
        player = player % 2 + 1;
    }
    cout << "Draw. Nobody wins." << endl;
    return 0;
}
