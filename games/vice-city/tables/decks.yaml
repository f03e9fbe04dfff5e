title: 卡牌类型
fields:
  title: code
  icons: code
  use: text
rows:
  - id: cash
    title: "{{ cards.cash.title }}"
    kinds: "{{ cards.cash | length }}"
    number: "{{ cards.cash | total }}"
    icons: "{{ cards.cash | map('icon') | join('') }}"
    use: 资源：每张值 💵{{ cards.cash.note.value }}
  - id: equipment
    title: "{{ cards.equipment.title }}"
    kinds: "{{ cards.equipment | length }}"
    number: "{{ cards.equipment | total }}"
    icons: "{{ cards.equipment | map('icon') | join('') }}"
    use: 工具：在{{ boards.terrain.arms.name }}买到的人手和家伙
  - id: police
    title: "{{ cards.police.title }}"
    kinds: "{{ cards.police | length }}"
    number: "{{ cards.police | total }}"
    icons: "{{ cards.police | map('icon') | join('') }}"
    use: 陷阱：进了{{ boards.terrain.police.name }}或{{ words.heat }}太高时的麻烦
  - id: treasure
    title: "{{ cards.treasure.title }}"
    kinds: "{{ cards.treasure | length }}"
    number: "{{ cards.treasure | total }}"
    icons: "{{ cards.treasure | map('icon') | join('') }}"
    use: 宝藏：{{ boards.terrain.mansion.name }}里的奢侈品，换来 ★
