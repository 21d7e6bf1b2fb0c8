format: 1
about: An invented language.
texts:
  "Grind {sack}.": "Dnirg {sack}."
  "Day {day}. Which sacks come?": "Yad {day}. {day|Kcas|Skcas}?"
  "{size} {grain} {wet|(wet)|}": "{grain} {size} {wet|(tew)|}"
  "yes, y, true": "sey, s"
names:
  coins: snioc
  spill: llips
values:
  grain:
    rye: [eyr, e]
    oat: tao
