format: 1
id: colon-without-space
extends: sound
set:
  limit:5  #> 8 A space is missing after this colon.
  worth: [1, 2]
