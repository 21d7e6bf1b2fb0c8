format: 1
id: not-indented
extends: sound
set:
limit: 5  #> 1 `limit` is not indented, so it does not belong to `set`.
