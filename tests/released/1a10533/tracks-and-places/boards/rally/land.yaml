shape: hex-flat
size: 24
tiles: [{id: c, color: khaki}, {id: w, icon: 🌳, color: green}]
