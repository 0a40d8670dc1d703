#ifndef BOARD_H
#define BOARD_H

#include <string>

class Board {
public:
    Board(int height, int length) : height(height), length(length), cells(height * length, '-') {}
    bool drop(int col, char chip);  // true if the chip wins
    bool full() const { return cells.find('-') == std::string::npos; }
    std::string picture() const;

private:
    int height;
    int length;
    std::string cells;
};

#endif
