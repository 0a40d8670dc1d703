"""A till for a bake sale. A muffin costs 1.50, and a tenth less from a dozen on."""
MENU = """1. Sell muffins
2. Take payment
3. Show the day's takings
4. Close
"""


def price_of(muffins: int) -> float:
    return muffins * 1.50 * (0.9 if muffins >= 12 else 1)


def main() -> None:
    due = takings = 0.0
    print(MENU)
    while (choice := int(input("Your choice: "))) != 4:
        if choice == 1:
            due += price_of(int(input("How many? ")))
            print(f"Now due: ${due:.2f}")
        elif choice == 2:
            paid = float(input("Amount paid: "))
            if paid < round(due, 2):
                print("That is not enough.")
            else:
                print(f"Change: ${paid - round(due, 2):.2f}")
                takings, due = takings + due, 0.0
        elif choice == 3:
            print(f"Takings: ${takings:.2f}")
        else:
            print("There is no such choice.")
    print("The till is closed.")


if __name__ == "__main__":
    main()
