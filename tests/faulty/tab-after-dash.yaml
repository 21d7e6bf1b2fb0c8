format: 1
id: tab-after-dash
flow:
  main:
    do:
      -	when: true  #> 8 A tab follows this `-` ... Use a space
            say: Lined up with the tab.
