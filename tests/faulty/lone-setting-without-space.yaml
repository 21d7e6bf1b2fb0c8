format: 1
id: lone-setting-without-space
extends: sound
set:
  limit:5  #> 8 A space is missing after this colon.
