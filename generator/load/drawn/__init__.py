"""An artist's SVG as a layout."""
