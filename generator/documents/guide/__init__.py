"""guide.pdf: what to print on what, how to put it together, and what there should be."""
