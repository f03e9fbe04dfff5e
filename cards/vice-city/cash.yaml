title: "{{ cards.cash.note.name }}卡"
optional: true
substitute: 硬币、筹码，或者记在纸上
layout: banknote
size: 64x32
back: {layout: banknote-back}
cards:
  - id: note
    name: 现金
    icon: 💵
    value: 1
    count: "{{ rules.bank_cash + rules.start_cash * players }}"
