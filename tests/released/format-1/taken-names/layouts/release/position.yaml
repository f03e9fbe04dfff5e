fields: {name: text}
let: {position: 12, each: [1, 2], version: old}
draw:
  - {in: safe, with: {zoom: 2, focus: near, allow: no}, column: [{text: "{{ name }} {{ position * zoom }} {{ each | join('+') }} {{ version }} {{ focus }} {{ allow }} {R} ~"}]}
