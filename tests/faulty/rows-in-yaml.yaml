format: 1
id: rows-in-yaml
data:
  towns:
    columns: {size: number 1..9, port: yes or no}
    unique: [size]
    rows:
      - {size: 1, port: true}
      - {size: 10, port: perhaps}  #> 16 a whole number from 1 to 9  #> 26 needs yes or no
      - {size: 1}  #> 16 size 1 is in both row 8 and row 10.
score:
  towns: count(towns)
flow:
  main: {say: Hello.}
