format: 1
id: row-check
data:
  towns:
    columns: {size: number}
    checks:
      small: {needs: size < 5, else: "No town has size {size}."}
    rows:
      - {size: 1}
      - {size: 7}  #> 9 No town has size 7.
score:
  towns: count(towns)
flow:
  main: {say: Hello.}
