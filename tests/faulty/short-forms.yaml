format: 1
id: short-forms
questions:
  your_turn: Take your turn.  #> 14 It may belong under `text`.
flow:
  turn:
    do:
      - confirm: Is it free?
        say: Take it.
        otherwise: {say: Leave it.}  #> 9 Write `else`.
