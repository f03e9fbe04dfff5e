colors: {border: "#12324a", paper: "#fdf6e3", accent: "#c75b12", sea: "#2a7f9e", book_accent: sea}
fonts:
  title: [Righteous, ZCOOL KuaiLe]
  body: [Nunito]
styles:
  title: {tracking: 0.04}
  small: {size: 7, italic: true, color: muted}
parts:
  badge: {text: "{{ label }}", with: {label: "?", tint: accent}, width: 9, aspect: 1, shape: ellipse, fill: "{{ tint }}", color: "{{ tint | readable }}", align: center, valign: center, bold: true}
languages:
  de: {styles: {title: {tracking: 0}}}
inks:
  low: {colors: {border: white, paper: white}}
  gray: {colors: {accent: "#444444"}}
