cents_due = 0
cents_taken = 0
while True:
    print("[1] sell  [2] pay  [3] total  [4] quit")
    choice = input("> ")
    if choice == "4":
        break
    if choice == "1":
        count = int(input("Muffins: "))
        cents_due += count * (135 if count >= 12 else 150)
        print("With those", count, "you owe", cents_due / 100)
    elif choice == "2":
        change = round(float(input("Cash: ")) * 100) - cents_due
        if change < 0:
            print("Sorry, too little!")
            continue
        print(change / 100, "goes back")
        cents_taken += cents_due
        cents_due = 0
    elif choice == "3":
        print("We have made", cents_taken / 100)
    else:
        print("Pick from 1 to 4.")
