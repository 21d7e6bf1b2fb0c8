format: 2  #> 9 format 2 ... Upgrade
id: newer-format
something: new
