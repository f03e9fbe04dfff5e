fields: {position: number, each: number}
tokens:
  - {id: allow, position: 5, each: 2, text: "{{ position * each }}"}
