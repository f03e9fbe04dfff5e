# As `basic`, but a text that is too long goes on to the back.
extends: basic
back: long-back
let:
  is_long: "{{ true }}"
