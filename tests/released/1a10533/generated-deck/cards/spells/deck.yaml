title: Deck
fields:
  price: {type: number, default: "{{ cost | symbols | sum('amount') }}"}
defaults:
  flavor: "{{ '%02d' | format(position) }}/{{ set | length }}"
cards:
  - each:
      school:
        - {id: fire, name: Fire, icon: 🔥, code: F, color: "#b71c1c"}
        - {id: leaf, name: Leaf, icon: 🍃, code: L, color: "#1b5e20"}
      rank: "{{ rules.ranks }}"
    name: "{{ school.name }} {{ rank }}"
    icon: "{{ school.icon }}"
    color: "{{ school.color }}"
    cost: "{{ rank }}{{ school.code }}"
    text: Swift, drain {{ rank }} ()
    count: "{{ players if rank == 1 else 2 }}"
  - id: golem
    name: Golem
    icon: 🗿
    cost: XFL
    text: |
      Ward
      {T}, {2F}: ~ drains 1. It is not \swift, and \{F} is only a code.
