# What people call a card list's columns, by language. The lists are model-made.
# Under each field, the likelier headers come first. Case, accents and punctuation do not matter.
#   number: headers that number the cards at least as often as they count them
#   stat:   headers of small numbers that are never the count
#   notes:  headers of what designers write for themselves
#   total:  what a row that adds up the others is called
#   words:  frequent words of running text, by which `new` tells the language
en:
  name: name, card name, title, card title, card, label
  text: text, card text, rules text, rule text, effect, effects, effect text, description, desc, rules, rule, ability, abilities, body, card effect, card description, ability text, body text, game text, oracle text, main text, instructions
  type: type, card type, category, kind, type line
  cost: cost, price, mana cost, mana, card cost, energy cost
  image: image, picture, art, artwork, illustration, img, pic, photo, portrait, avatar, image file, image path, image name, card art, card image, art file
  icon: icon, emoji, game icon, symbol
  flavor: flavor, flavour, flavor text, flavour text, quote, lore, fluff, snark
  color: color, colour
  count: count, qty, quantity, copies, card count, number of copies, no of copies, num copies, of copies, number of cards, num cards, of cards, duplication, duplicates, in deck, number in deck, deck count, copy count, print count, how many, qnty, quant, qty in deck, quantity in deck, count in deck, copies in deck, amount in deck, deck qty, print qty, card qty, card quantity, item count
  players: players, player count, number of players
  id: id, card id
  focus: focus, focal point, focus point, image focus, art focus
  zoom: zoom, image zoom, art zoom
  number: number, num, no, nr, nb, n, amount, amt, x, times, frequency, freq, repeat, copy, cards, total
  stat: attack, atk, att, defense, defence, def, health, hp, life, power, strength, toughness, damage, dmg, armor, armour, speed, move, movement, range, level, lvl, tier, rank, rarity, value, points, score, vp, victory points, gold, coins, version, rating, age, size
  notes: notes, note, comments, comment, todo, design notes, designer notes, dev notes, playtest notes, remarks
  total: total, totals, sum, grand total, subtotal, total cards, deck size
  words: the, and, of, you, your, to, this, with, from, each, when, draw, card, cards, may, is, if
de:
  name: name, kartenname, titel, kartentitel, bezeichnung, karte, überschrift
  text: text, kartentext, regeltext, effekt, effekte, beschreibung, wirkung, fähigkeit, fähigkeiten, regel, regeln
  type: typ, kartentyp, kartenart, art, kategorie
  cost: kosten, preis
  image: bild, bilddatei, grafik, abbildung, foto
  icon: symbol, piktogramm
  flavor: flavortext, stimmungstext, zitat
  color: farbe
  count: anzahl, menge, stück, stückzahl, kopien, exemplare, anz, anzahl karten, anzahl im deck, kartenanzahl
  players: spieler, spielerzahl, spieleranzahl
  focus: fokus, bildmitte
  number: nummer, häufigkeit
  stat: angriff, verteidigung, leben, stärke, stufe, wert, punkte, siegpunkte
  notes: notizen, notiz, kommentar, kommentare, anmerkung, anmerkungen, bemerkung, bemerkungen
  total: summe, gesamt, insgesamt, zwischensumme
  words: der, die, das, und, du, eine, einen, ein, mit, von, karte, karten, ziehe, nicht, wenn, ist, zu
fr:
  name: nom, nom de la carte, nom carte, titre, intitulé, carte, libellé
  text: texte, texte de la carte, effet, effets, description, capacité, capacités, pouvoir, règle, règles
  type: type, type de carte, catégorie
  cost: coût, prix
  image: image, illustration, visuel, dessin
  icon: icône, symbole, picto
  flavor: ambiance, texte d'ambiance, citation
  color: couleur
  count: quantité, qté, exemplaires, nombre d'exemplaires, nb exemplaires, nombre de cartes, nb cartes, nombre dans le paquet, nombre dans le deck, nombre
  players: joueurs, nombre de joueurs, nb joueurs
  id: identifiant
  focus: cadrage
  number: numéro
  stat: attaque, défense, vie, force, niveau, valeur, points, pv
  notes: commentaire, commentaires, remarque, remarques
  total: somme, sous-total
  words: le, la, les, des, une, un, de, vous, votre, et, du, pour, carte, cartes, piochez, est, dans, au, sur
es:
  name: nombre, nombre de la carta, nombre carta, título, carta
  text: texto, efecto, efectos, descripción, habilidad, habilidades, reglas
  type: tipo, tipo de carta, categoría
  cost: coste, costo, precio
  image: imagen, ilustración, dibujo
  icon: icono, símbolo
  flavor: ambientación, texto de ambientación, cita
  color: color
  count: cantidad, copias, ejemplares, unidades, cant, número de copias, número de cartas, cantidad de cartas, cantidad en el mazo
  players: jugadores, número de jugadores
  focus: enfoque
  number: número
  stat: ataque, defensa, vida, fuerza, nivel, valor, puntos
  notes: notas, comentarios, comentario, observaciones
  total: suma
  words: el, la, los, las, una, un, de, y, del, tu, con, que, carta, cartas, roba, puedes, al, en, para
it:
  name: nome, nome carta, nome della carta, titolo, carta
  text: testo, effetto, effetti, descrizione, abilità, regole
  type: tipo, tipologia, categoria
  cost: costo, prezzo
  image: immagine, illustrazione
  icon: icona, simbolo
  flavor: citazione, testo di colore
  color: colore
  count: quantità, copie, qtà, numero di copie, numero di carte, copie nel mazzo
  players: giocatori, numero di giocatori
  notes: commenti, commento
  total: totale, somma
  words: il, la, di, una, un, che, e, gli, della, tuo, per, carta, carte, pesca, puoi, ogni, non
pt:
  name: nome, nome da carta, título, carta
  text: texto, efeito, efeitos, descrição, habilidade, habilidades, regras
  type: tipo, tipo de carta, categoria
  cost: custo, preço
  image: imagem, ilustração, arte
  icon: ícone, símbolo
  flavor: citação, ambientação
  color: cor
  count: quantidade, qtd, qtde, cópias, exemplares, quantidade de cartas, quantidade no baralho
  players: jogadores, número de jogadores
  notes: observações, observação
  total: soma
  words: o, os, uma, um, de, do, da, que, e, você, seu, com, não, carta, cartas, compre, em, para
nl:
  name: naam, kaartnaam, titel, kaart
  text: tekst, kaarttekst, effect, beschrijving, omschrijving, vaardigheid
  type: soort, categorie
  cost: kosten, prijs
  image: afbeelding, plaatje, illustratie
  icon: icoon, pictogram
  flavor: sfeertekst, citaat
  color: kleur
  count: aantal, exemplaren, kopieën, hoeveelheid
  players: spelers, aantal spelers
  notes: opmerkingen, opmerking, notities
  total: totaal
  words: de, het, een, van, je, en, met, kaart, kaarten, trek, niet, mag, voor
sv:
  name: namn, kortnamn, titel, rubrik, kort
  text: effekt, beskrivning, förmåga
  type: typ, korttyp, kategori
  cost: kostnad, pris
  image: bild
  icon: ikon
  flavor: citat
  color: färg
  count: antal, kopior
  players: spelare, antal spelare
  total: summa, totalt
  words: och, ett, att, du, kort, dra, från, är, inte, får, på, till
da:
  name: navn, kortnavn, titel, kort
  text: tekst, effekt, beskrivelse, evne
  type: korttype, kategori
  cost: pris, omkostning
  image: billede
  icon: ikon
  color: farve
  count: antal, kopier
  players: spillere, antal spillere
  total: i alt
  words: og, et, at, du, kort, træk, fra, er, ikke, af, på, til
nb:
  name: navn, kortnavn, tittel, kort
  text: tekst, effekt, beskrivelse, evne
  type: korttype, kategori
  cost: kostnad, pris
  image: bilde
  icon: ikon
  color: farge
  count: antall, kopier
  players: spillere, antall spillere
  words: og, et, å, du, kort, trekk, fra, er, ikke, av, på, til
fi:
  name: nimi, kortin nimi, otsikko, kortti
  text: teksti, vaikutus, kuvaus, kyky
  type: tyyppi, luokka
  cost: hinta
  image: kuva
  icon: kuvake
  color: väri
  count: määrä, lukumäärä, kpl, kappalemäärä
  players: pelaajat, pelaajamäärä
  total: yhteensä
  words: ja, kortti, korttia, nosta, ei, kun, jos, voit, yksi, tai
pl:
  name: nazwa, nazwa karty, tytuł, karta, imię
  text: tekst, efekt, opis, zdolność, działanie, treść, umiejętność
  type: typ, typ karty, rodzaj, kategoria
  cost: koszt, cena
  image: obraz, obrazek, grafika, ilustracja
  icon: ikona
  flavor: cytat, fabuła
  color: kolor
  count: ilość, liczba kart, liczba kopii, kopie, sztuk, sztuki, ilość kart, ilość w talii, liczba w talii, liczba
  players: gracze, liczba graczy
  number: numer, lp
  notes: uwagi, notatki, komentarz
  total: razem, łącznie
  words: się, nie, na, w, z, kartę, karty, dobierz, możesz, jest, jeśli, że
cs:
  name: název, název karty, jméno, nadpis, karta
  text: efekt, popis, účinek, schopnost
  type: typ, druh, kategorie
  cost: cena
  image: obrázek, ilustrace
  icon: ikona
  flavor: citát
  color: barva
  count: počet, počet karet, počet kusů, množství, kusů, ks
  players: hráči, počet hráčů
  number: číslo
  notes: poznámka, poznámky
  total: celkem, součet
  words: se, si, na, je, kartu, karty, lízni, můžeš, pokud, nebo, že, dvě
sk:
  name: názov, meno, karta
  text: efekt, popis, schopnosť
  type: typ, druh, kategória
  cost: cena
  image: obrázok
  color: farba
  count: počet, množstvo
  players: počet hráčov
  total: spolu
  words: sa, si, na, je, kartu, karty, potiahni, môžeš, ak, alebo
hu:
  name: név, kártya neve, cím, megnevezés, kártya
  text: szöveg, hatás, leírás, képesség
  type: típus, kategória
  cost: költség, ár
  image: kép
  icon: ikon
  flavor: idézet
  color: szín
  count: darab, darabszám, mennyiség, db
  players: játékosok, játékosszám
  total: összesen
  words: az, egy, és, nem, lapot, húzz, kártyát, vagy, ha, minden
ro:
  name: nume, denumire, titlu
  text: efect, descriere, abilitate
  type: tip, categorie
  cost: preț
  image: imagine
  color: culoare
  count: cantitate, exemplare, bucăți
  players: jucători
  words: și, în, cu, pe, carte, cărți, trage, poți, din, sau
tr:
  name: ad, isim, kart adı, adı, başlık, kart
  text: metin, etki, açıklama, yetenek
  type: tür, tip, kategori
  cost: maliyet, fiyat, bedel
  image: resim, görsel
  icon: simge
  color: renk
  count: adet, miktar, kopya
  players: oyuncu sayısı, oyuncular
  total: toplam
  words: bir, ve, bu, kart, çek, için, ile, her, veya
el:
  name: όνομα, τίτλος, κάρτα
  text: κείμενο, περιγραφή, αποτέλεσμα, ικανότητα
  type: τύπος, κατηγορία, είδος
  cost: κόστος, τιμή
  image: εικόνα
  icon: εικονίδιο
  color: χρώμα
  count: ποσότητα, αντίτυπα, πλήθος
  players: παίκτες
  total: σύνολο
ru:
  name: название, название карты, имя, заголовок, наименование, карта
  text: текст, текст карты, эффект, описание, способность, свойство, действие
  type: тип, тип карты, категория, вид
  cost: стоимость, цена
  image: картинка, изображение, иллюстрация, рисунок, арт
  icon: иконка, значок
  flavor: художественный текст, цитата
  color: цвет
  count: количество, кол-во, копии, копий, штук, шт, количество карт, количество в колоде, кол-во в колоде, кол-во карт
  players: игроки, игроков, число игроков, количество игроков
  number: номер, число
  notes: заметки, примечание, примечания, комментарий, комментарии
  total: итого, всего, сумма
  words: и, что, вы, карту, карты, возьмите, если, или, это, из, с
uk:
  name: назва, назва картки, ім'я, заголовок, картка
  text: текст, ефект, опис, здібність
  type: тип, категорія
  cost: вартість, ціна
  image: зображення, малюнок, ілюстрація
  icon: іконка
  color: колір
  count: кількість, копії, к-сть
  players: гравці, кількість гравців
  total: разом, усього, всього
  words: і, що, ви, карту, картку, візьміть, якщо, або, це, із, та
zh:
  name: 名称, 名字, 卡名, 牌名, 卡牌名称, 卡片名称, 卡牌名, 标题, 卡牌, 名稱, 標題, 卡牌名稱, 卡片名稱, 姓名
  text: 效果, 卡牌效果, 效果描述, 描述, 卡牌描述, 说明, 文本, 文字, 规则, 能力, 技能, 内容, 說明, 規則, 內容, 敘述, 技能描述, 效果说明
  type: 类型, 卡牌类型, 类别, 种类, 分类, 類型, 類別, 種類, 分類, 卡牌類型
  cost: 费用, 花费, 消耗, 成本, 价格, 造价, 費用, 價格, 花費
  image: 图片, 插图, 插画, 图像, 卡图, 配图, 圖片, 插圖, 插畫, 卡圖
  icon: 图标, 圖示, 圖標
  flavor: 风味, 风味文字, 台词, 背景故事, 風味文字, 台詞
  color: 颜色, 顏色
  count: 数量, 张数, 份数, 卡牌数量, 枚数, 數量, 張數, 份數
  players: 人数, 玩家人数, 玩家数, 适用人数, 游戏人数, 人數, 玩家人數
  id: 编号, 編號
  focus: 焦点, 焦點
  zoom: 缩放, 縮放
  number: 个数, 数目, 個數, 數目
  stat: 攻击, 攻击力, 防御, 防御力, 生命, 生命值, 等级, 分数, 点数
  notes: 备注, 備註
  total: 合计, 总计, 总数, 小计, 合計, 總計, 小計
ja:
  name: 名前, カード名, 名称, タイトル, カード名称, なまえ, カード
  text: 効果, テキスト, 効果テキスト, ルールテキスト, カードテキスト, カード効果, 説明, 説明文, 能力, 本文, 内容, スキル
  type: 種類, タイプ, 種別, カードタイプ, カード種別, カテゴリ, カテゴリー, 分類
  cost: コスト, 価格, 値段, 費用
  image: 画像, イラスト, 画像ファイル, 絵
  icon: アイコン
  flavor: フレーバー, フレーバーテキスト, セリフ
  color: 色, カラー
  count: 枚数, 数量, 部数, 印刷枚数, カード枚数
  players: 人数, プレイ人数, プレイヤー数
  id: カード番号
  focus: フォーカス
  zoom: ズーム
  number: 数, 番号
  stat: 攻撃力, 守備力, 体力, レベル, 勝利点, パワー
  notes: メモ, 備考, コメント
  total: 合計, 総数
ko:
  name: 이름, 카드 이름, 카드명, 제목, 명칭, 카드
  text: 효과, 텍스트, 설명, 카드 효과, 능력, 내용
  type: 종류, 유형, 타입, 분류, 카드 종류
  cost: 비용, 코스트, 가격
  image: 이미지, 그림, 일러스트
  icon: 아이콘
  flavor: 플레이버, 플레이버 텍스트, 대사
  color: 색, 색상, 색깔
  count: 수량, 매수, 장수, 개수
  players: 인원, 인원수, 플레이어 수
  id: 아이디
  number: 번호
  notes: 비고, 메모
  total: 합계, 총계
