format: 1
id: extends-itself
extends: extends-itself  #> 10 in a circle
