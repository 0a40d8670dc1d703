#include <iostream>
using std::cin;
using std::cout;

char** initialize_board(int h, int w){
    char** b = new char*[h];
    for(int y = 0; y < h; y++){
        b[y] = new char[w];
        for(int x = 0; x < w; x++) b[y][x] = '-';
    }
    return b;
}

void print_board(char** b, int h, int w){
    int y = h;
    while(y--){
        cout << b[y][0];
        for(int x = 1; x < w; x++) cout << " " << b[y][x];
        cout << "\n";
    }
}

int insert_chip(char** b, int h, int col, char chip){
    for(int y = 0; y < h; y++){
        if(b[y][col] != '-') continue;
        b[y][col] = chip;
        return y;
    }
    return 0;
}

// tries every direction from the new chip
bool check_if_winner(char** b, int h, int w, int col, int row, char chip){
    int dx[7] = {1, -1, 0, 1, 1, -1, -1};
    int dy[7] = {0, 0, -1, 1, -1, 1, -1};
    for(int d = 0; d < 7; d++){
        int same = 0;
        for(int k = 0; k < 4; k++){
            int x = col + dx[d]*k;
            int y = row + dy[d]*k;
            if(x < 0 || y < 0 || x >= w || y >= h) break;
            if(b[y][x] == chip) same++;
        }
        if(same == 4) return true;
    }
    return false;
}

int main(){
    int h, w;
    cout << "What would you like the height of the board to be? ";
    cin >> h;
    cout << "What would you like the length of the board to be? ";
    cin >> w;
    char** b = initialize_board(h, w);
    print_board(b, h, w);
    cout << "\nPlayer 1: x\nPlayer 2: o\n";

    int moves = 0;
    int p = 0;
    bool over = false;
    do{
        p = moves % 2;
        int col = 0;
        cout << "\nPlayer " << p + 1 << ": Which column would you like to choose? ";
        cin >> col;
        int row = insert_chip(b, h, col, "xo"[p]);
        print_board(b, h, w);
        over = check_if_winner(b, h, w, col, row, "xo"[p]);
        moves++;
    }while(!over && moves < h*w);

    if(over) cout << "\nPlayer " << p + 1 << " won the game!\n";
    else cout << "\nDraw. Nobody wins.\n";

    for(int y = 0; y < h; y++) delete[] b[y];
    delete[] b;
    return 0;
}
