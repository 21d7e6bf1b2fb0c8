format: 1
id: stray-key-and-more
extends: sound
author: Anna  #> 1 no key `author` here
set:
  limit: sei  #> 10 needs a whole number
