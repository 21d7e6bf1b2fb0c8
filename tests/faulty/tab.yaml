format: 1
id: tab
extends: sound
set:
	limit: 5  #> 1 A tab ... Use spaces
