# A card of any size. It closes up around the fields that are left out.
fields:
  name: text
  type: text
  text: text
  flavor: text
  cost: value
  icon: icon
  image: image
  color: color
  focus: {type: code, list: true}
  zoom: code
  fit: [auto, cover, contain, stretch]
scale_from: poker
background: border
let:
  tint: "{{ color or 'accent' }}"
  low: "{{ ink == 'low' }}"
  long_size: "{{ 0 }}"    # see long.yaml
  band: "{{ 'paper' if low else tint }}"
  lettering: "{{ 'ink' if low else tint | readable }}"
  wash: "{{ 'paper' if low else tint | lighten(0.86) }}"
  deep: "{{ tint | darken(0.55) }}"
  pale: "{{ 'paper' if low else tint | lighten(0.7) }}"
  stats: "{{ labelled | where('short', true) }}"
  body: "{{ true if text or flavor or labelled else false }}"
  bare: "{{ not (icon or image or body) }}"    # the name is all there is, so it takes the middle
  art: "{{ true if icon or image else bare }}"
parts:
  panel: {radius: 1.6, stroke: "{{ tint if low }}"}
  basic_card:
    gap: 1.2
    column:
      - {when: "{{ shaped and not bare and not name and cost == none }}", height: "{{ ends }}"}
      # The head: cost and name, where a fanned hand shows them.
      - min_height: "{{ 9.4 + ends }}"
        padding: ["{{ ends }}", "{{ 0.6 + sides }}", 0]
        gap: 1.8
        align: center
        justify: "{{ 'center' if shaped }}"
        row:
          - text: "{{ cost }}"
            style: title
            size: 14
            lines: 1
            color: "{{ deep }}"
            align: center
            valign: center
            height: 9
            min_width: 9
            max_width: 22
            padding: [0, 1.4]
            radius: 4.5
            fill: paper
            stroke: "{{ tint if low else deep }}"
            stroke_width: 0.45
          - when: "{{ not face.bilingual }}"
            text: "{{ name if not bare }}"
            style: title
            size: 13.5
            color: "{{ lettering }}"
            align: "{{ 'center' if shaped and cost == none }}"
            width: "{{ 'auto' if shaped else '1fr' }}"
            max_height: 11.5
            valign: center
          - when: "{{ face.bilingual and not bare }}"
            width: "{{ 'auto' if shaped else '1fr' }}"
            max_height: 14
            align: start
            column:
              - {text: "{{ name }}", style: title, size: 12, color: "{{ lettering }}"}
              - {text: "{{ name }}", style: title, size: 8.5, color: "{{ lettering }}", second_language: true}

      - part: panel
        when: "{{ art }}"
        height: 1fr
        min_height: "{{ 8 if form == 'running' else 14 }}"
        fill: "{{ pale }}"
        clip: true
        stack:
          - when: "{{ not image and not low }}"
            direction: fixed
            stack:
              - width: 110
                height: 110
                view: 100
                path: M50 50L119 41 119 59ZM50 50L115 77 106 93ZM50 50L93 106 77 115ZM50 50L59 119 41 119ZM50 50L23 115 7 106ZM50 50L-6 93 -15 77ZM50 50L-19 59 -19 41ZM50 50L-15 23 -6 7ZM50 50L7 -6 23 -15ZM50 50L41 -19 59 -19ZM50 50L77 -15 93 -6ZM50 50L106 7 115 23Z
                fill: "{{ tint | lighten(0.79) }}"
              - {when: "{{ not bare }}", shape: ellipse, margin: [2.5, 2.5, "{{ 2.5 + (0 if body or type else ends) }}"], aspect: 1, max_width: 38, fill: paper}
          - when: "{{ bare }}"
            height: auto
            padding: [5, "{{ 3 + sides / 2 }}"]
            fill: paper
            column:
              - {text: "{{ name }}", style: title, size: 20, color: "{{ deep }}", align: center}
              - {text: "{{ name }}", style: title, size: 13, color: "{{ deep }}", align: center, second_language: true}
          - {image: "{{ image }}", fade: "{{ low }}", fit: "{{ fit or 'auto' }}", focus: "{{ focus }}", zoom: "{{ zoom }}"}
          - when: "{{ not image }}"
            bottom: "{{ 0 if body or type else ends }}"
            stack:
              - {icon: "{{ icon }}", color: "{{ deep }}", top: 19%, bottom: 19%, max_width: 27}
          - when: "{{ image }}"
            icon: "{{ icon }}"
            color: "{{ deep }}"
            left: "{{ 1.5 + sides / 1.5 }}"
            top: 1.5
            width: "{{ 6 if form == 'running' else 10 }}"
            aspect: 1
            padding: "{{ 0.8 if form == 'running' else 1.7 }}"
            shape: ellipse
            fill: paper

      - part: panel
        with: {letters: "{{ deep if low else 'white' }}"}
        padding: [0.7, "{{ 2.5 + sides }}", "{{ 0.7 + (0 if body else ends) }}"]
        fill: "{{ 'paper' if low else deep }}"
        gap: 2.5
        justify: center
        row:
          - {text: "{{ type }}", size: 7.5, bold: true, tracking: 0.04, align: center, color: "{{ letters }}", width: "{{ '1fr' if not face.bilingual }}"}
          - {text: "{{ type }}", size: 7.5, tracking: 0.04, align: center, color: "{{ letters }}", second_language: true}

      - part: panel
        height: "{{ 'auto' if art else '1fr' }}"
        min_height: "{{ 22 + ends / 2 }}"
        padding: [2.2, "{{ max(2.2, sides) }}", "{{ max(2.2, ends) }}"]
        gap: "{{ 1.1 if face.bilingual else 1.6 }}"
        fill: paper
        justify: center
        column:
          - when: "{{ stats and form == 'tiles' }}"
            columns: "{{ max(1, stats | length) if stats | length < 5 else 3 if stats | length in (5, 6, 9) else 4 }}"
            gap: 1
            grid:
              - repeat: "{{ labelled }}"
                when: "{{ item.short }}"
                fill: "{{ wash }}"
                stroke: "{{ tint if low }}"
                radius: 1.2
                padding: [0.6, 1]
                justify: center
                column:
                  - {text: "{{ item.label }}", size: "{{ 10 if item.is_icon else 6.5 }}", shadow: "{{ 'black' if item.is_icon }}", color: muted, align: center, line_height: 1.15}
                  - {text: "{{ item.label }}", size: 6.5, color: muted, align: center, line_height: 1.15, second_language: true}
                  - {text: "{{ item.value }}", size: 9.5, bold: true, color: "{{ deep }}", align: center, line_height: 1.15}
                  - {text: "{{ item.value if item.has_words }}", size: 7.5, color: "{{ deep }}", align: center, line_height: 1.15, second_language: true}
          - when: "{{ stats and form == 'list' }}"
            columns: "{{ 1 if stats | length < 10 else 2 }}"
            gap: [0.4, 1]
            grid:
              - repeat: "{{ labelled }}"
                when: "{{ item.short }}"
                fill: "{{ wash }}"
                radius: 0.8
                padding: [0.15, 1]
                gap: 1.5
                justify: between
                align: center
                row:
                  - {text: "{{ item.label }}", size: 7, color: muted, line_height: 1.15}
                  - {text: "{{ item.label }}", size: 7, color: muted, line_height: 1.15, second_language: true}
                  - {text: "{{ item.value }}", size: 8, bold: true, color: "{{ deep }}", line_height: 1.15}
                  - {text: "{{ item.value if item.has_words }}", size: 7, color: "{{ deep }}", line_height: 1.15, second_language: true}
          - when: "{{ form == 'running' }}"
            column:
              - {text: "{{ labelled | map('line') | join('\u00a0· ') }}", size: 8, align: "{{ 'center' if shaped }}", line_height: 1.2, bold_color: "{{ deep }}"}
              - {text: "{{ labelled | map('line') | join('\u00a0· ') }}", size: 8, align: "{{ 'center' if shaped }}", line_height: 1.2, color: muted, second_language: true}
          - text: "{{ text }}"
            with: {is_short: "{{ text | length < 44 and not face.bilingual }}"}
            size: "{{ long_size or (9 if art else 11) }}"
            continues: "{{ long_size > 0 }}"
            line_height: "{{ 1.15 if long_size }}"
            align: "{{ 'center' if shaped or is_short else 'start' }}"
            bold_color: "{{ deep }}"
          - text: "{{ text }}"
            second_language: true
            size: "{{ 8 if art else 10 }}"
            align: "{{ 'center' if shaped else 'start' }}"
            color: muted
          - repeat: "{{ labelled | where('short', false) if form != 'running' }}"
            text: "**{{ item.label }}:** {{ item.value }}"
            size: 8
            bold_color: muted
          - repeat: "{{ labelled if face.bilingual and form != 'running' }}"
            when: "{{ not item.short }}"
            stack:
              - {text: "**{{ item.label }}:** {{ item.value }}", size: 7.5, color: muted, second_language: true}
          - when: "{{ text and flavor }}"
            width: 14
            height: 0.25
            fill: "{{ tint }}"
          - {text: "{{ flavor }}", size: 8, italic: true, color: muted, align: center}
draw:
  - with:
      # On a round or hexagonal card: how far words keep from the sides, and from the top and bottom.
      shaped: "{{ face.shape in ('circle', 'hex-flat', 'hex-pointy') }}"
      sides: "{{ face.width * (0.235 if face.shape == 'hex-flat' else 0.16) if shaped else 0 }}"
      ends: "{{ face.height * (0.03 if face.shape == 'hex-flat' else 0.135 if face.shape == 'circle' else 0.165) if shaped else 0 }}"
    in: safe
    margin: "{{ 0.2 if shaped else -0.4 }}"
    shape: "{{ 'outline' if shaped }}"
    clip: "{{ shaped }}"
    radius: 2.6
    padding: "{{ 0.3 if shaped else 1.2 }}"
    fill: "{{ band }}"
    stroke: "{{ tint if low or shaped }}"
    stroke_width: "{{ 1.2 if shaped and not low else 0.5 }}"
    first_fit:
      # Labelled values are tiles; if those do not fit, they are a list, and at last running text
      # under a smaller picture.
      - {part: basic_card, with: {form: tiles}}
      - {part: basic_card, when: "{{ labelled or shaped or face.bilingual }}", repeat: [list, running], as: form}
  - part: player_mark
