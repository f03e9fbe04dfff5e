"""One module for each entry of `NODE_TYPES` in load/layout_keys.py, under the same name.

Each has `make(node, content)`, which returns the node's box, or None to draw nothing.
"""
