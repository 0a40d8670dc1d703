#include <iostream>
#include <vector>
using namespace std;

void initializeBoard(vector<vector<char>>& board) {
    for (int i = 0; i < board.size(); i++) {
        for (int j = 0; j < board[i].size(); j++) {
            board[i][j] = '-';
        }
    }
}

void printBoard(vector<vector<char>>& board) {
    for (int i = board.size() - 1; i >= 0; i--) {
        for (int j = 0; j < board[i].size(); j++) {
            cout << board[i][j] << " ";
        }
        cout << endl;
    }
    cout << endl;
}

int insertChip(vector<vector<char>>& board, int col, char chipType) {
    for (int i = 0; i < board.size(); i++) {
        if (board[i][col] == '-') {
            board[i][col] = chipType;
            return i;
        }
    }
    return -1;
}

bool checkIfWinner(vector<vector<char>>& board, int col, int row, char chipType) {
    int inARow = 0;
    for (int j = 0; j < board[row].size(); j++) {
        if (board[row][j] == chipType) {
            inARow++;
        } else {
            inARow = 0;
        }
        if (inARow == 4) {
            return true;
        }
    }
    inARow = 0;
    for (int i = 0; i < board.size(); i++) {
        if (board[i][col] == chipType) {
            inARow++;
        } else {
            inARow = 0;
        }
        if (inARow == 4) {
            return true;
        }
    }
    return false;
}

int main() {
    int height, length;
    cout << "What would you like the height of the board to be? ";
    cin >> height;
    cout << "What would you like the length of the board to be? ";
    cin >> length;
    vector<vector<char>> board(height, vector<char>(length));
    initializeBoard(board);
    printBoard(board);
    cout << "Player 1: x" << endl;
    cout << "Player 2: o" << endl << endl;

    int player = 1;
    for (int turn = 0; turn < height * length; turn++) {
        char chip = player == 1 ? 'x' : 'o';
        int col = 0;
        cout << "Player " << player << ": Which column would you like to choose? ";
        cin >> col;
        int row = insertChip(board, col, chip);
        printBoard(board);
        if (checkIfWinner(board, col, row, chip)) {
            cout << "Player " << player << " won the game!" << endl;
            return 0;
        }
        player = 3 - player;
    }
    cout << "Draw. Nobody wins." << endl;
    return 0;
}
