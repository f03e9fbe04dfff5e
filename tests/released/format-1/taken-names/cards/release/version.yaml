layout: position
back: none
cards:
  - {id: set, name: "{{ cards.optional.each.position }} of {{ set.title }}"}
