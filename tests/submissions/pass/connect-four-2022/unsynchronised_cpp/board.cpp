#include "board.h"

bool Board::drop(int col, char chip) {
    std::string column;
    int row = 0;
    for (; cells.at(row * length + col) != '-'; row++) {
        column += cells.at(row * length + col);
    }
    cells.at(row * length + col) = chip;
    std::string lines = column + chip + ' ' + cells.substr(row * length, length);
    return lines.find(std::string(4, chip)) != std::string::npos;
}

std::string Board::picture() const {
    std::string text;
    for (int row = height - 1; row >= 0; row--) {
        for (int col = 0; col < length; col++) {
            text += cells[row * length + col];
            text += col + 1 < length ? ' ' : '\n';
        }
    }
    return text + '\n';
}
