"""What changed since an earlier box, and what has to be printed for it."""
