#include <iostream>
#include <vector>

using Board = std::vector<std::vector<char>>;

void print_board(const Board& board) {
    for (auto row = board.rbegin(); row != board.rend(); ++row) {
        for (size_t col = 0; col < row->size(); col++) {
            std::cout << (col > 0 ? " " : "") << (*row)[col];
        }
        std::cout << "\n";
    }
    std::cout << "\n";
}

int insert_chip(Board& board, int col, char chip) {
    int row = 0;
    while (board[row][col] != '-') {
        row++;
    }
    board[row][col] = chip;
    return row;
}

bool check_if_winner(const Board& board, int col, int row, char chip) {
    int across = 0;
    for (char cell : board[row]) {
        across = cell == chip ? across + 1 : 0;
        if (across == 4) {
            return true;
        }
    }
    int upward = 0;
    for (size_t r = 0; r < board.size(); r++) {
        upward = board[r][col] == chip ? upward + 1 : 0;
        if (upward == 4) {
            return true;
        }
    }
    return false;
}

int main() {
    int height = 0;
    int length = 0;
    std::cout << "What would you like the height of the board to be? ";
    std::cin >> height;
    std::cout << "What would you like the length of the board to be? ";
    std::cin >> length;
    Board board(height, std::vector<char>(length, '-'));
    print_board(board);
    std::cout << "Player 1: x\nPlayer 2: o\n\n";

    for (int move = 0; move < height * length; move++) {
        int player = move % 2 + 1;
        char chip = player == 1 ? 'x' : 'o';
        int col = 0;
        std::cout << "Player " << player << ": Which column would you like to choose? ";
        if (!(std::cin >> col)) {
            return 1;
        }
        int row = insert_chip(board, col, chip);
        print_board(board);
        if (check_if_winner(board, col, row, chip)) {
            std::cout << "Player " << player << " won the game!\n";
            return 0;
        }
    }
    std::cout << "Draw. Nobody wins.\n";
}
