format: 1
id: my rules  #> 5 `my rules` ... letters, digits
flow:
  main: {say: Hello.}
