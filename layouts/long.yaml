# As `basic`, but a text that is too long goes on to the back.
extends: basic
back: long-back
let:
  long_size: "{{ 9 if (text or '') | length < 1200 else 7.5 if text | length < 2000 else 6 }}"
