"""Counts, totals and histograms of what is in the box."""
