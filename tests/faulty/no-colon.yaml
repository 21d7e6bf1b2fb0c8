format: 1
id: no-colon
extends: sound
about: Mine.
set  #> 1 no colon
  limit: 5
