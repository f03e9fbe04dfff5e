"""From sRGB to the four inks of a press. Start at separation.py."""
