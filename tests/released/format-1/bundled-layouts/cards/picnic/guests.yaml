title: Guests
size: mini-euro
cards: guests.csv
columns: {Effect: text, Qty: count, Notes: skip}
