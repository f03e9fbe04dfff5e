"""Exports: pictures of the pieces, for print services, Tabletop Simulator or any other use."""
