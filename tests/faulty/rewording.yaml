format: 1
id: rewording
extends: sound
add:
  actions.greet: {do: [say: Good morning., say: Good night.]}
reword:
  Good: Hello.  #> 3 is in 2 sentences
  Good evening.: Hello.  #> 3 No sentence of the rules holds
