layout: each
defaults: {encoding: morse, source: "{{ words.source }}"}
cards:
  - id: each
    name: Each
    each: 2
    position: goalkeeper
    version: 1.10
    optional: true
    allow: [overlap, anything]
    zoom: 3
    focus: top left
    set: Base
    image: art/coast.jpg
    text: "{{ each }} for the {{ position }} of {{ set }}, rule {{ rules.position }}."
  - id: position
    name: Position
    source: https://example.org/cards.csv
    text: "{R}: ~ deals {2}{G} damage. {T}, :R: :position: ~5 {{ '~' ~ rules.version }}"
  - id: version
    name: Version
    each: "{{ rules.each.suit }}"
    position: 9
    optional: false
    text: "{{ tables.checks.version.position }} {{ rules.checks | listed }} {{ rules.extends }} {{ rules.strict }}"
