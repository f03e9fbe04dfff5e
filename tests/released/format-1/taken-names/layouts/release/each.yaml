fields:
  name: text
  text: text
  each: value
  position: value
  source: text
  version: code
  optional: flag
  allow: {type: code, list: true}
  encoding: code
  zoom: number
  focus: code
  set: text
  image: image
background: source
parts:
  allow: {text: "{{ focus }}", size: 8, color: focus}
draw:
  - in: safe
    gap: 1
    column:
      - {text: "{{ name }}", style: zoom}
      - {image: "{{ image }}", fit: cover, width: 30, height: 14}
      - {text: "{{ text }}"}
      - {text: "each {{ each or '-' }}, position {{ position or '-' }}, set {{ set or '-' }}"}
      - {text: "{{ source }}"}
      - {text: "{{ version }}"}
      - {text: "{{ encoding }}"}
      - {text: "{{ zoom }}"}
      - {when: "{{ optional }}", text: "{{ words.optional }}"}
      - {repeat: "{{ allow }}", as: position, text: "{{ position }}", italic: true}
      - {part: allow}
