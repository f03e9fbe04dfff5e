cards:
  - each:
      a: "{{ boards.towns | selectattr('id', '<', 'c') }}"
      b: "{{ boards.towns | selectattr('id', '>', 'c') }}"
    name: "{{ a.name }} to {{ b.name }}"
    text: "Drive {{ boards.maps.loop.counts.road }} spaces. Avoid space {{ boards.maps.loop.places.oil | first }}."
