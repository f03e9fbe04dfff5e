title: Tuning
layout: card
size: mini-euro
back: {layout: card-back, name: Tuning, icon: gi-auto-repair, color: teal}
defaults: {color: teal, count: 3}
cards:
  - {id: supercharger, name: Supercharger, icon: gi-speedometer, spaces: 3,
     text: "Play after you roll. Move {{ spaces }} more spaces."}
  - {id: soft_tyres, name: Soft Tyres, icon: gi-car-wheel,
     text: Play when you would spin out. Move the full total instead.}
  - {id: quick_hands, name: Quick Hands, icon: gi-steering-wheel,
     text: Play after you roll. Roll one die again.}
  - {id: short_shift, name: Short Shift, icon: gi-gear-stick-pattern, spaces: -1,
     text: Play after you roll. Move one space less.}
