format: 1
id: brackets
extends: sound
change:
  actions.earn.do: [sell, , earn]  #> 20 The brackets on this line cannot be read.
