format: 1
id: extends-outside
extends: ../sound.yaml  #> 10 outside its own folder
