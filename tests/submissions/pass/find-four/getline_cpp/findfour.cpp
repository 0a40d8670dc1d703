// Reads with getline and stoi, keeps each column as a string, and prints from a static constructor.
#include <cstdlib>
#include <iostream>
#include <stdexcept>
#include <string>

int ask(const std::string& prompt) {
    for (std::string line; std::cout << prompt && std::getline(std::cin, line);) {
        try {
            size_t used = 0;
            int number = std::stoi(line, &used);
            if (used == line.size()) return number;
        } catch (const std::logic_error&) {
        }
        std::cout << "Error: not a number!" << std::endl;
    }
    std::exit(1);
}

int ask_side(const std::string& name, const std::string& unit) {
    int size = ask("Enter " + name + " of board (" + unit + "): ");
    if (size >= 4 && size <= 25) return size;
    std::cout << "Error: " << name << (size < 4 ? " must be at least 4!" : " can be at most 25!") << std::endl;
    return ask_side(name, unit);
}

struct Game {
    int height = ask_side("height", "rows");
    int width = ask_side("width", "columns");
    std::string* columns = new std::string[width];

    Game() { print(); }

    char at(int row, int column) const { return row < (int)columns[column].size() ? columns[column][row] : '.'; }

    void print() const {
        std::string text = std::string(2 * width + 1, '_') + "\n";
        for (int row = height - 1; row >= 0; --row) {
            text += '|';
            for (int column = 0; column < width; ++column) (text += at(row, column)) += ' ';
            text += "|\n";
        }
        std::cout << text << std::string(2 * width + 1, '-') << std::endl;
    }

    bool wins(int column, char chip) const {
        std::string lines = columns[column] + " ";
        for (int c = 0; c < width; ++c) lines += at(columns[column].size() - 1, c);
        return lines.find(std::string(4, chip)) != std::string::npos;
    }
} game;

int main() {
    for (int moves = 0; moves < game.height * game.width;) {
        const std::string name = moves % 2 == 0 ? "Player 1" : "Player 2";
        const char chip = moves % 2 == 0 ? 'x' : 'o';
        const int column = ask(name + " - Select a Column: ");
        if (column < 0 || column >= game.width) {
            std::cout << "Error: no such column!" << std::endl;
        } else if (game.at(game.height - 1, column) != '.') {
            std::cout << "Error: column is full!" << std::endl;
        } else {
            game.columns[column] += chip;
            game.print();
            if (game.wins(column, chip)) {
                std::cout << name << " won the game!" << std::endl;
                return 0;
            }
            ++moves;
        }
    }
    std::cout << "Draw game! Players tied." << std::endl;
}
