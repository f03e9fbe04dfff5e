# A face that was made elsewhere. `bleed` is how much of it the picture has already,
# if its size in pixels does not tell. With a `fit`, only `bleed` counts.
fields:
  name: text
  image: {type: image, required: true}
  bleed: {type: length, default: 0}
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
background: white
draw:
  # Where the picture falls short of the bleed box, a larger copy lies under it.
  - {when: "{{ bleed < 3.175 and fit in (none, 'cover') }}", in: bleed, image: "{{ image }}", fit: cover, focus: "{{ focus }}", zoom: "{{ zoom }}"}
  - {image: "{{ image }}", fit: "{{ fit or 'cover' }}", focus: "{{ focus }}", zoom: "{{ zoom }}", bleed: "{{ bleed if bleed or fit else 'auto' }}"}
  - part: player_mark
