format: 1
id: misspelt-declaration
state:
  cions: {start: 1}
score:
  once: coins  #> 9 no name `coins` here. Did you mean `cions`? It is used in 3 more places.
  twice: coins * 2
  thrice: coins * 3
  half: coins // 2
flow:
  main: {say: Hello.}
