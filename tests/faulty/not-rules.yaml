Dear diary, today the Automa won.  #> 1 not a file of `key: value` lines ... `format: 1`
