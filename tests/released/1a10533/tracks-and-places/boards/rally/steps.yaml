size: 18
tiles: [{id: step, color: khaki}, {id: goal, icon: 🏆, color: red}]
