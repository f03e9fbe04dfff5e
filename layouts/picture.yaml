# A face that was made elsewhere. `bleed` is how much of it the picture has already,
# if its size in pixels does not tell.
fields:
  name: text
  image: {type: image, required: true}
  bleed: length
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
background: white
draw:
  # Where the picture falls short of the bleed box, a larger copy lies under it.
  - {when: "{{ (bleed or 0) < 3.175 and fit in (none, 'cover') }}", in: bleed, image: "{{ image }}", fit: cover, focus: "{{ focus }}", zoom: "{{ zoom }}"}
  - {image: "{{ image }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}", bleed: "{{ 'auto' if bleed == none else bleed }}"}
  - part: player_mark
