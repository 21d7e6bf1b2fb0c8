format: 1
id: indent
extends: sound
set:
   limit: 5
  worth: [1, 2]  #> 3 indent
