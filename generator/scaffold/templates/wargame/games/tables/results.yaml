# What the combat table's letters mean. The chart and the rulebook both print these.
fields: {code: text, text: text, color: color}
rows:
  - {id: AL, code: AL, color: "#e9a99a", text: One attacker loses a step.}
  - {id: AR, code: AR, color: "#f5d5c6", text: All attackers retreat.}
  - {id: EX, code: EX, color: "#f3e7bd", text: One unit of each side loses a step.}
  - {id: DR, code: DR, color: "#dbe5c4", text: The defender retreats.}
  - {id: DL, code: DL, color: "#b9d2a4", text: The defender loses a step and retreats.}
  - {id: DE, code: DE, color: "#92b989", text: The defender is eliminated.}
