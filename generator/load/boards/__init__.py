"""Boards made of tiles: grids, tracks and maps of places, and the routes on them."""
