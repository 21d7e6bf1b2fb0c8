format: 1
id: extends-no-file
extends: lost.yaml  #> 10 There is no file `lost.yaml`.
