format: 1
id: open-quote
extends: sound
about: "My house rules.  #> 8 quote that opens here is never closed
set:
  limit: 5
