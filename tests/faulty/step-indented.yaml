format: 1
id: step-indented
extends: sound
change:
  actions.earn.do:
    - coins += 1
      - coins += 2  #> 7 indented more than the one above
