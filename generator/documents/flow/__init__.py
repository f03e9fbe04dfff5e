"""Running text: blocks in, pages out. The rulebook and the guide are both set with it."""
