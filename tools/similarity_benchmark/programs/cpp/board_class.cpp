#include <iostream>
#include <string>
#include <vector>

class Board
{
private:
    std::vector<std::string> lines;
    int freeSpots;

public:
    Board(int height, int width) : lines(height, std::string(width, '-')), freeSpots(height * width) {}

    void print() const
    {
        for (auto it = lines.rbegin(); it != lines.rend(); ++it)
        {
            std::string gap = "";
            for (char cell : *it)
            {
                std::cout << gap << cell;
                gap = " ";
            }
            std::cout << "\n";
        }
        std::cout << "\n";
    }

    int insertChip(int col, char chip)
    {
        int row = 0;
        while (lines.at(row).at(col) != '-')
            ++row;
        lines.at(row).at(col) = chip;
        --freeSpots;
        return row;
    }

    bool checkIfWinner(int col, int row, char chip) const
    {
        std::string target(4, chip);
        std::string column;
        for (const std::string &line : lines)
            column.push_back(line.at(col));
        return lines.at(row).find(target) != std::string::npos || column.find(target) != std::string::npos;
    }

    bool isFull() const
    {
        return freeSpots == 0;
    }
};

int readInt(const std::string &prompt)
{
    int value = 0;
    std::cout << prompt;
    std::cin >> value;
    return value;
}

int main()
{
    int height = readInt("What would you like the height of the board to be? ");
    int width = readInt("What would you like the length of the board to be? ");
    Board board(height, width);
    board.print();
    std::cout << "Player 1: x\nPlayer 2: o\n\n";

    bool firstPlayer = true;
    while (true)
    {
        std::string name = firstPlayer ? "Player 1" : "Player 2";
        char chip = firstPlayer ? 'x' : 'o';
        int col = readInt(name + ": Which column would you like to choose? ");
        int row = board.insertChip(col, chip);
        board.print();
        if (board.checkIfWinner(col, row, chip))
        {
            std::cout << name << " won the game!\n";
            break;
        }
        else if (board.isFull())
        {
            std::cout << "Draw. Nobody wins.\n";
            break;
        }
        firstPlayer = !firstPlayer;
    }
}
