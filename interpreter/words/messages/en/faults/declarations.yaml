# Keys and shapes
unknown_key: ["There is no key `{key}` here.", "The keys are: {known}."]
missing_key: ["`{key}` is missing here.", "{about}"]
needs_key: ["`{key}` needs `{other}` beside it.", "Add it, at the same indent."]
does_not_go_with: ["`{key}` does not go with `{other}`.", "Remove one of them, or make two entries."]
no_value: ["This is empty, and needs {needed}.", "{about}"]
wrong_shape: ["This needs {needed}, and is {found}.", "{about}"]
not_a_choice: ["That cannot stand here.", "Write `{known}`."]
not_allowed: ["`{found}` cannot stand here.", "{about}"]
bad_name: ["`{name}` cannot be a name.", "Use letters, digits and `_`, and begin with a letter."]
cannot_keep: ["`keeps` needs a list of records in the state, with a field of the type `maybe text`.", "Name such a list after `in`, and that field after `field`."]
key_needs: ["This goes with {needed}, not with {found}.", "Change the type, or remove this key."]
unknown: ["There is no {kind} called `{name}`.", "There are: {known}."]
name_taken: ["`{name}` is also the name of a {kind}, at {place}.", "An expression could not tell them apart, so rename one."]
reserved: ["`{name}` is a word of the language, and a name or a value is needed here.", "Choose another name, or add what is missing before it. A column can be read as `it.{name}`."]
circle: ["These rules depend on each other in a circle: {chain}.", "Write one of them without the others."]
not_indented: ["`{key}` is not indented, so it does not belong to `{above}`.", "Put two more spaces in front of it."]

# Types and values
bad_value: ["{subject} {where} needs {needed}, and has {found}.", "{reason} For example: {example}"]
wrong_count: ["This needs {needed} values, and has {found}.", "Add or remove some."]
needs_type: ["The type of this cannot be told from its `{key}`.", "Add one, such as `type: colour`. Words such as `red` must be the `values` of a type under `types`."]
bad_range: ["This range holds no number, or goes past the limit of {most}.", "Put the lower end first, as in 1..6."]
bad_key: ["`by {name}` needs a type that has `values`.", "For a row of things, write `list of`."]
bad_faces: ["These are not a die's faces.", "Write a range such as 1..6, or a list such as [1, 1, 2]."]
same_letters: ["`{word}` would stand for both {one} and {other}.", "Give each value its own name and letters."]
forms_confused: ["A player's line could be read both as \"{one}\" and as \"{other}\".", "Remove one, or give one a letter of its own."]
form_fields: ["A typed form needs each field once, and `{name}` is missing or repeated.", "Only a `maybe`, a list or a yes-or-no field may be left out."]
bad_mark: ["In a typed form, only a yes-or-no field can be a mark.", "Write it as {{field|e|}}, where e means yes."]
settings_refused: ["The chosen settings fail this check: {reason}", "Choose other settings or another level, or change the check."]
# What the schema asks for, and what may mend it
shape_string: text
shape_integer: a whole number
shape_boolean: true or false
shape_array: a list
shape_object: "`key: value` lines"
shape_not_empty: at least one entry
cure_keys: "Its keys are: {keys}."
cure_dashes: Leave out the `- ` before each key.
cure_colon: Write `{entry}`, with a colon and a space.
cure_truth: Write `true` or `false`.
cure_number: Quote a name that is a number.
cure_under: It may belong under `{key}`.
write_or_remove: Write one, or remove the entry.
values_or_fields: A type has `values`, `fields` or both.
