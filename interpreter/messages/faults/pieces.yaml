# Borrowed rungs, places, actions with values, and maps
bad_then: ["`then` names the priority list whose rungs come next.", "Write `then: discard` for all of them, or `then: discard from cheap to weak` for some."]
rung_twice: ["`{name}` is also among the rungs that this list takes from `{other}`.", "Rename this rung, or take only some, as in `then: {other} from RUNG`."]
not_a_place: ["`{name}` is {found}, and this place must be {needed}.", "Name only lists and decks that hold the same kind of piece."]
place_twice: ["`{name}` is named twice under `places`.", "Keep it once, with all the other places of its pieces."]
move_from_where: ["`places` does not say where else `{piece}` could lie on its way to `{name}`.", "Write `move {piece} from LIST to LIST`, or name its lists under `places`, as in `cards: [hand, table]`."]
move_to_deck: ["The deck `{name}` has two places.", "Write `{name}.discards`, or `{name}.pile` for the bottom of its pile."]
value_is_no_place: ["This can be `{name}`, which is no list under `places`.", "Add that list, or rename the value. The places are: {known}."]
