format: 1
id: misspelt-declaration
state:
  cions: {start: 1}
score:
  once: coins  #> 9 no name `coins` here. Did you mean `cions`?
  twice: coins * 2
flow:
  main: {say: Hello.}
