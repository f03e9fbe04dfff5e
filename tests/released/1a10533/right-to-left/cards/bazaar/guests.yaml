title: Guests
cards:
  - {id: camel, name: Camel, icon: 🐪, cost: 2, text: Move to stall B2.}
