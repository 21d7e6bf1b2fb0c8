format: 1
about: German, model-translated.

texts:
  "{several|{first} and |}{last}": "{several|{first} und |}{last}"
  "{several|{first} or |}{last}": "{several|{first} oder |}{last}"
  "{many||{vowel|an|a}} {name}": "{many|`{name}`-Werten|ein `{name}`-Wert}"
  "{many|empty lists|an empty list}": "{many|leeren Listen|eine leere Liste}"
  "{many|list|a list} of {items}": "{many|Listen|eine Liste} von {items}"
  "{item} by {key}": "{item} je `{key}`"
  "`none`": "`none`"
  "{item} or none": "{item} oder `none`"
  "{many|number|a number}": "{many|Zahlen|eine Zahl}"
  "{many|yes or no|yes or no}": "{many|Ja-Nein-Werten|Ja oder Nein}"
  "{many|text|a text}": "{many|Texten|ein Text}"
  "{many|word|a word} such as 'second'": "{many|Wörtern|ein Wort} wie \"zweite\""
  "{many|nothing|nothing}": "{many|leeren Werten|ein leerer Wert}"
