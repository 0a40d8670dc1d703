#include <stdio.h>

void initializeBoard(int h, int l, char array[h][l]){
  for(int x=0;x<h;x++){
    for(int y=0;y<l;y++){
      array[x][y]='-';
    }
  }
}

void printBoard(int h, int l, char array[h][l]){
  for(int x=0;x<h;x++){
    for(int y=0;y<l;y++){
      putchar(array[h-1-x][y]);
      putchar(' ');
    }
    putchar('\n');
  }
  putchar('\n');
}

int insertChip(int h, int l, char array[h][l], int col, char chipType){
  int x=0;
  while(x<h-1 && array[x][col]!='-'){
    x++;
  }
  array[x][col]=chipType;
  return x;
}

int checkIfWinner(int h, int l, char array[h][l], int col, int row, char chipType){
  int across=0;
  int up=0;
  int win=0;
  for(int y=0;y<l;y++){
    if(array[row][y]==chipType){
      across=across+1;
    }
  }
  for(int x=0;x<=row;x++){
    if(array[x][col]==chipType){
      up=up+1;
    }
  }
  if(across>=4 || up>=4){
    win=1;
  }
  return win;
}

int main(){
  int h,l;
  printf("What would you like the height of the board to be? ");
  scanf("%i",&h);
  printf("What would you like the length of the board to be? ");
  scanf("%i",&l);
  char array[h][l];
  initializeBoard(h,l,array);
  printBoard(h,l,array);
  puts("Player 1: x");
  puts("Player 2: o\n");
  int left=h*l;
  int one=0,two=0;
  while(left>0){
    //player 1
    printf("Player 1: Which column would you like to choose? ");
    scanf("%i",&one);
    int row1=insertChip(h,l,array,one,'x');
    printBoard(h,l,array);
    if(checkIfWinner(h,l,array,one,row1,'x')==1){
      puts("Player 1 won the game!");
      return 0;
    }
    //player 2
    printf("Player 2: Which column would you like to choose? ");
    scanf("%i",&two);
    int row2=insertChip(h,l,array,two,'o');
    printBoard(h,l,array);
    if(checkIfWinner(h,l,array,two,row2,'o')==1){
      puts("Player 2 won the game!");
      return 0;
    }
    left=left-2;
  }
  puts("Draw. Nobody wins.");
  return 0;
}
