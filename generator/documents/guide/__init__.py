"""guide.pdf: which paper to print each file on, how to assemble the pieces, and a checklist."""
