# A ruleset in parts
bad_include: ["`include` needs the names of files.", "Write `include: [{folder}/talk.yaml, {folder}/looks.yaml]`."]
included_twice: ["`{name}` is in these rules already.", "Name each part once."]
not_in_a_part: ["A part holds only sections, so `{key}` cannot stand in it.", "Take it out. The main file has the `id` and names every part, and a variant is chosen at the set-up."]
parts_overlap: ["`{path}` is written here and also at {first}.", "Keep it whole in one of the files, or rename one. To change a rule from another file, write a variant."]
part_elsewhere: ["There is no file `{name}` beside this one.", "Write `{meant}`."]
is_a_part: ["This file is a part of {main}, and cannot be used by itself.", "Name {main} instead, which takes its parts along."]
shipped_part: ["`{name}` is not beside this file, so the one that came with automa is used.", "To have parts of your own, copy the folder {folder} to this file's folder, or start from `automa new NAME --copy {game}`."]
words_of_nothing: ["No rule with keys of its own stands at `{path}`, so these words have no effect.", "`automa show` prints every path. Write a term that has only a formula as `is:` and that formula."]
