format: 1
id: lone-setting-without-space
extends: sound
set:
  limit:5  #> 3 Write `limit: 5`, with a colon and a space.
