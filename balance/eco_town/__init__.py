"""Eco Town, played by bots."""
