paper: letter
backs: short-edge
back_offset: 1.5,-0.5
