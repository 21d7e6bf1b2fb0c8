format: 1
id: two-documents
flow:
  main: {say: Hello.}
---
format: 1  #> 1 A second document
