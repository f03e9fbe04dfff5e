layout: picture
back: none
cards:
  - {id: hill, name: Hill, image: art/face.png}
