tokens:
  - {id: crumb, icon: crumb, count: 6}
  - {id: point, text: 5, color: goldenrod, count: 2}
  - {id: first, name: First, icon: 🌞, shape: rect, size: 25}
