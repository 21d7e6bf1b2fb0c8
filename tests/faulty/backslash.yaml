format: 1
id: backslash
extends: sound
about: "either\or"  #> 8 read as a code ... Write 'either\or'
