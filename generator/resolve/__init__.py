"""Works out the final values and counts of pieces, for one language and number of players."""
