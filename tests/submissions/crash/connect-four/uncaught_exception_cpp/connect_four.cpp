// Throws and does not catch.
#include <cstdio>
#include <stdexcept>

int main() {
    int height = 0, length = 0;
    printf("What would you like the height of the board to be? ");
    scanf("%d", &height);
    printf("What would you like the length of the board to be? ");
    scanf("%d", &length);
    throw std::runtime_error("not written yet");
}
