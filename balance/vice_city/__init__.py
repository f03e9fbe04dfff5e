"""Vice City, played by bots."""
