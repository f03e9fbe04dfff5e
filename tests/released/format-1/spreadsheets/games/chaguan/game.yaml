format: 1
title: 茶馆
language: zh-CN
players: 2
rules: {price: 3}
