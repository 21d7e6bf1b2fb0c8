format: 1
id: repeated-key
extends: sound
set:
  limit: 5
  limit: 6  #> 3 `limit` is given twice, in lines 5 and 6.
