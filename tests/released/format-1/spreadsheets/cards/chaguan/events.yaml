layout: menu
size: mini-euro
title: 事件
cards: events.xlsx
sheet: 事件
columns: {Qty: count, Remarks: skip}
