layout: buoy
tokens:
  - {id: one, worth: 1, color: peru, count: 3}
  - {id: three, worth: 3, color: steelblue, shape: hex-flat, size: 24, back: {worth: 6, color: tan, layout: buoy}}
  - {id: flag, per_seat: true, shape: rounded}
