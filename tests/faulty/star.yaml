format: 1
id: star
extends: sound
about: *important  #> 8 Quote
