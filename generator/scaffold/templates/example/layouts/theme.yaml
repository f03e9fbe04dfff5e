# The fonts, colours and styles of this game's layouts go here, and the layouts beside this file.
direction: follow  # they are mirrored in Arabic, Hebrew and other right-to-left editions
