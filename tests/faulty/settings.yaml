format: 1
id: settings
extends: sound
set:
  limit: sei  #> 10 `limit` needs a whole number
  limti: 3  #> 3 no setting called `limti`. Did you mean `limit`?
  worth: {red: 1, gren: 2}  #> 19 `gren`. Did you mean `green`?
