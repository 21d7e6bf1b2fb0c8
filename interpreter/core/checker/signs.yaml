# Words that people write for a sign, in English, Italian and German. The author is shown the sign.
before:  # coins SIGN 3
  "<": [less than, fewer than, smaller than, lower than, below, under, minore di, meno di, inferiore a, sotto,
        kleiner als, weniger als, niedriger als, kleiner, unter]
  ">": [more than, greater than, bigger than, larger than, higher than, above, over, exceeds, maggiore di, più di, piu di,
        superiore a, sopra, größer als, grösser als, groesser als, mehr als, höher als, größer, über]
  "<=": [less than or equal to, less than or equal, less or equal to, less or equal, fewer than or equal to,
         smaller than or equal to, lower than or equal to, equal to or less than, at most, up to, no more than, not more than,
         no greater than, not greater than, not above, not over, minore o uguale a, minore o uguale di, al massimo, al più,
         fino a, non più di, kleiner oder gleich, kleiner gleich, höchstens, hoechstens, maximal, bis zu, nicht mehr als]
  ">=": [greater than or equal to, greater than or equal, greater or equal to, greater or equal, more than or equal to,
         bigger than or equal to, higher than or equal to, equal to or greater than, equal to or more than, at least,
         no less than, not less than, no fewer than, not fewer than, not below, not under, maggiore o uguale a,
         maggiore o uguale di, almeno, non meno di, größer oder gleich, grösser oder gleich, größer gleich, mindestens,
         wenigstens, nicht weniger als]
  "==": [equals, equal to, equal, exactly, the same as, same as, is, are, uguale a, uguale, esattamente, è, sono,
         gleich, genau, ist, sind]
  "!=": [not equal to, not equal, not equals, does not equal, doesn't equal, unequal to, different from, different to,
         other than, not the same as, is not, are not, isn't, aren't, isnt, diverso da, diversa da, non è, non uguale a,
         ungleich, nicht gleich, ist nicht, sind nicht]
  "in": [is in, are in, one of, among, è in, ist in]
  "not in": [is not in, are not in, isn't in, not one of, none of, non in, non è in, nicht in, ist nicht in]
  "+": [plus, più, piu]
  "-": [minus, meno]
  "*": [times, multiplied by, x, per, moltiplicato per, mal]
  "//": [divided by, diviso, diviso per, geteilt durch, durch]
  "%": [mod, modulo]
  "and": [but, e, und]
  "or": [o, oppure, oder]
  "not": [non, nicht]
after:  # coins 3 SIGN
  ">=": [or more, or greater, or higher, or above, or over, and up, and above, o più, o piu, o superiore, oder mehr, oder höher]
  "<=": [or less, or fewer, or lower, or below, or under, and below, o meno, o inferiore, oder weniger]
leading: [is, are, has, have, è, e', sono, ha, ist, sind, hat]  # may stand before either kind, and means nothing
