# The combat table: a row for each roll of the die, and a result for each of `rules.odds`.
fields:
  results: {type: code, list: true}  # ids in results.yaml
rows:
  - results: [AL, AL, AR, EX, DR]
  - results: [AL, AR, EX, DR, DR]
  - results: [AR, AR, DR, DR, DL]
  - results: [AR, EX, DR, DL, DL]
  - results: [EX, DR, DR, DL, DE]
  - results: [DR, DR, DL, DE, DE]
