name: bake-sale
title: The bake sale's till
solution: till.py
answers:
  "Your choice": {int: 1..3, bad: [0, 5], last: 4}
  "How many": {int: 1..24}
  "Amount paid": {decimal: 0..40}
tolerance: 0.01
