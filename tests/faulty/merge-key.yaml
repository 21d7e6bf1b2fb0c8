format: 1
id: merge-key
extends: sound
change:
  <<: gift  #> 3 write `<<: *name` here
