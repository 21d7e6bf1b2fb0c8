format: 1
id: looks
extends: sound
add:
  types.size: number 1..6
  types.tint: {values: [pale, dark]}
  types.shade: tint
  state.jar: {type: size, show: true}
  state.paint: {type: shade, show: true}
  looks.game:
    icon: sheap  #> 11 There is no icon called `sheap`. Did you mean `sheep`?
    colour: gray  #> 13 There is no colour called `gray`. Did you mean `grey`?
  looks.progress: [paint]  #> 20 warning: `paint` cannot tell how far the game has come.
  looks.turns:
    order: paint  #> 12 warning: `paint` cannot tell whose turn it is.
    at: paint  #> 9 warning: `paint` cannot tell whose turn it is.
  looks.types:
    shade: {shape: token}  #> 5 warning: `shade` is drawn as `tint` is ... Give the look to `tint`.
    tint:
      colour: ff8800  #> 15 There is no colour called `ff8800`. Did you mean `"#ff8800"`?
  looks.state:
    coin: {icon: coins}  #> 5 warning: There is no piece of state called `coin`, so this look has no effect. Did you mean `coins`?
    jar: {usual: [1, 7]}  #> 22 warning: 7 cannot be a usual value of a number from 1 to 6.
    paint: {shape: die}  #> 13 warning: `shape` is for numbers, and here there is a tint.
  looks.actions.earn:
    help: It earns up to {limt}.  #> 27 There is no setting called `limt`. Did you mean `limit`?
