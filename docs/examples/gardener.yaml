# yaml-language-server: $schema=../../schema/ruleset.schema.json
format: 1
id: gardener
title: The Gardener
about: A dice table with custom faces, for an invented game of flower beds.

types:
  weather:
    values: [sun, rain, wind]
  season:
    values: [spring, summer, autumn]
  flower:
    values: {rose: r, tulip: t, lily: l}

dice:
  sky: {type: weather, faces: [sun, sun, sun, rain, rain, wind]}
  seeds: {type: flower, faces: [rose, tulip, lily]}

state:
  now: {type: season, show: true}
  bed: {type: list of flower, show: true}  # the oldest is first
  vase: {type: list of flower, show: true}

flow:
  year:
    turns: now in every(season)
    do:
      - repeat: 4
        do:
          - ask: sky
          - try: job(now, sky)
            otherwise:
              - note: It rests.

tables:
  job:
    takes: {season: season, sky: weather}
    type: list of action
    gale: {when: sky == wind, gives: [weed]}
    sowing: {when: season == spring or sky == rain and season == summer, gives: [plant, cut]}
    harvest:
      gives: [cut, plant]
      because: without wind it tries to cut first, except in spring and in summer rain

priorities:
  wanted:
    takes: {offer: list of flower}
    among: offer
    prefer:
      rare:
        lowest: counts(bed + vase)[it]
        because: it wants the kind that it has fewer of, and its bed and vase hold {counts(bed + vase)[it]} of these
      luck:
        random: true

actions:
  plant:
    needs: count(bed) < 4
    do:
      - roll: seeds
        count: 2
        distinct: true
      - plant_one_of(seeds)
  plant_one_of:
    takes: {offer: list of flower}
    choose: {flower: wanted(offer)}
    say: Plant a {flower} at the right end of its bed.
    do: bed += flower
  cut:
    needs: any(bed)
    say: Move the {bed[1]} at the left end of its bed to its vase.
    do: move bed[1] from bed to vase
  weed:
    confirm: your_bed_full
    say: Discard the oldest flower in your bed.

questions:
  sky:
    text: It is {now}. Take your turn, then roll the weather die.
    roll: sky
  your_bed_full:
    text: Is your own bed full?
    type: yes or no
    default: false
    auto: now == summer

score:
  flowers: count(vase) * 2
  bouquets: min(counts(vase)) * 5

looks:  # how the app draws the game, and longer help
  game: {colour: green, icon: flower}
  types:
    weather:
      shape: die
      values:
        sun: {colour: yellow, icon: sun}
        rain: {colour: blue, icon: water}
        wind: {colour: grey, icon: wind}
    season:
      values:
        spring: {colour: green, icon: seedling}
        summer: {colour: yellow, icon: sun}
        autumn: {colour: orange, icon: leaf}
    flower:
      shape: token
      values:
        rose: {colour: red, icon: 🌹}
        tulip: {colour: yellow, icon: 🌷}
        lily: {colour: purple, icon: flower}
  state:
    now: {icon: clock}
    bed: {icon: seedling}
    vase: {icon: amphora}
  actions:
    plant_one_of:
      icon: seedling
      help: It is offered two kinds of flower, and plants the one of which it has fewer. Its bed holds four.
    cut:
      icon: amphora
      help: "Only flowers in its vase score: 2 points each, and 5 more for each set of all three kinds."
    weed:
      icon: wind
      help: The wind harms only a full bed of yours.
  questions:
    sky:
      help: The weather and the season decide what it does.
      points:
        - In wind, it weeds your bed.
        - Otherwise it would rather plant in spring, and in summer rain.
        - At all other times it would rather cut.
