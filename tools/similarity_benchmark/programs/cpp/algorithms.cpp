#include <algorithm>
#include <iostream>
#include <vector>

enum Outcome { PLAYING, WON, DRAWN };

void initialize_board(std::vector<std::vector<char>> &board, int rows, int cols)
{
	for (int n = 0; n < rows; n++) {
		std::vector<char> row;
		row.assign(cols, '-');
		board.push_back(row);
	}
}

void print_board(std::vector<std::vector<char>> board)
{
	std::reverse(board.begin(), board.end());
	for (auto &row : board) {
		for (auto spot : row) {
			std::cout << spot << " ";
		}
		std::cout << std::endl;
	}
	std::cout << std::endl;
}

int insert_chip(std::vector<std::vector<char>> &board, int col, char chip_type)
{
	int level = 0;
	for (auto &row : board) {
		if (row.at(col) == '-') {
			row.at(col) = chip_type;
			break;
		}
		level += 1;
	}
	return level;
}

bool check_if_winner(std::vector<std::vector<char>> &board, int col, int row, char chip_type)
{
	/* four in the row */
	if (std::count(board.at(row).begin(), board.at(row).end(), chip_type) >= 4) {
		return true;
	}
	/* four in the column */
	int stacked = 0;
	for (int n = row; n >= 0; n -= 1) {
		if (board.at(n).at(col) != chip_type) {
			break;
		}
		stacked += 1;
	}
	return stacked >= 4;
}

Outcome take_turn(std::vector<std::vector<char>> &board, int player)
{
	char chip_type = 'x';
	if (player == 2) {
		chip_type = 'o';
	}
	int col = 0;
	std::cout << "Player " << player << ": Which column would you like to choose? ";
	std::cin >> col;
	int row = insert_chip(board, col, chip_type);
	print_board(board);
	if (check_if_winner(board, col, row, chip_type)) {
		return WON;
	}
	if (std::count(board.back().begin(), board.back().end(), '-') == 0) {
		return DRAWN;
	}
	return PLAYING;
}

int main()
{
	std::vector<std::vector<char>> board;
	int rows, cols;
	std::cout << "What would you like the height of the board to be? ";
	std::cin >> rows;
	std::cout << "What would you like the length of the board to be? ";
	std::cin >> cols;
	initialize_board(board, rows, cols);
	print_board(board);
	std::cout << "Player 1: x\n" << "Player 2: o\n" << std::endl;

	for (int player = 1;; player = player == 1 ? 2 : 1) {
		switch (take_turn(board, player)) {
		case WON:
			std::cout << "Player " << player << " won the game!" << std::endl;
			return 0;
		case DRAWN:
			std::cout << "Draw. Nobody wins." << std::endl;
			return 0;
		default:
			break;
		}
	}
}
