#include <stdio.h>

int main(void) {
  int due = 0, takings = 0, choice = 0;
  printf("1. Sell muffins\n2. Take payment\n3. Show the day's takings\n4. Close\n\n");
  while (printf("Your choice: ") && scanf("%d", &choice) == 1 && choice != 4) {
    if (choice == 1) {
      int muffins = 0;
      printf("How many? ");
      if (scanf("%d", &muffins) != 1) return 1;
      due += muffins * (muffins >= 12 ? 135 : 150);
      printf("Now due: $%.2f\n", due / 100.0);
    } else if (choice == 2) {
      double paid = 0;
      printf("Amount paid: ");
      if (scanf("%lf", &paid) != 1) return 1;
      const int change = (int)(paid * 100 + 0.5) - due;
      if (change < 0) {
        printf("That is not enough.\n");
      } else {
        printf("Change: $%.2f\n", change / 100.0);
        takings += due;
        due = 0;
      }
    } else if (choice == 3) {
      printf("Takings: $%.2f\n", takings / 100.0);
    } else {
      printf("There is no such choice.\n");
    }
  }
  printf("The till is closed.\n");
  return 0;
}
