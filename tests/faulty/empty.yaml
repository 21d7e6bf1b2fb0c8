  #> 1 This file is empty.
