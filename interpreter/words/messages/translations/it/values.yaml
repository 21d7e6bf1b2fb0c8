format: 1
about: Italian, model-translated.

texts:
  "{several|{first} and |}{last}": "{several|{first} e |}{last}"
  "{several|{first} or |}{last}": "{several|{first} o |}{last}"
  "{many||{vowel|an|a}} {name}": "{many|valori|un valore} di tipo `{name}`"
  "{many|empty lists|an empty list}": "{many|liste vuote|una lista vuota}"
  "{many|list|a list} of {items}": "{many|liste|una lista} di {items}"
  "{item} by {key}": "{item} per ogni `{key}`"
  "`none`": "`none`"
  "{item} or none": "{item} o `none`"
  "{many|number|a number}": "{many|numeri|un numero}"
  "{many|yes or no|yes or no}": "{many|sì o no|un sì o un no}"
  "{many|text|a text}": "{many|testi|un testo}"
  "{many|word|a word} such as 'second'": "{many|parole|una parola} come \"secondo\""
  "{many|nothing|nothing}": "{many|valori vuoti|un valore vuoto}"
