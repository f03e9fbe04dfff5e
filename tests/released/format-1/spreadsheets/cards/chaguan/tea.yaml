layout: menu
size: mini-euro
title: 茶
cards: tea.csv
columns: {编号: id, 名称: name, 效果: text, 费用: cost, 数量: count}
