format: 1
id: extends-misspelt
extends: suond  #> 10 Did you mean `sound`?
