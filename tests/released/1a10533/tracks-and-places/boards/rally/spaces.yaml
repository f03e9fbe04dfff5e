shape: circle
size: 24
tiles:
  - {id: start, name: Start, icon: 🏁, color: green}
  - {id: road, color: gray}
  - {id: oil, name: Oil, icon: 🛢️, color: orange}
