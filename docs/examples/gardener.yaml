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
    do:
      - each: next in every(season)
        do:
          - now = next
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
    gale:
      when: sky == wind
      gives: [weed]
    sowing:
      when: season == spring or sky == rain and season == summer
      gives: [plant, cut]
    harvest:
      gives: [cut, plant]

priorities:
  wanted:
    takes: {offer: list of flower}
    among: offer
    prefer:
      rare:
        lowest: counts(bed + vase)[it]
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
