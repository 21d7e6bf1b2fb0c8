# The fault is told once, and in the variant that caused it.
format: 1
id: removed-but-used
extends: sound
remove:
  - actions.earn  #> 5 earn ... sound.yaml:
