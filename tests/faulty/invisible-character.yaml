format: 1
id: invisible-character
extends: sound
about: Pasted from somewhere.  #> 14 an invisible character
