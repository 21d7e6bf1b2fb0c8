# Saves
reloaded: The rules were read afresh from their files. Undo now stops at the start of the current phase.
restarted: This game cannot be replayed exactly as it was saved. It goes on from the start of its current phase, and undo stops there.
lines_lost: "Your last {count} {count|line does|lines do} not give the same result now, and must be typed again."
reset: The saved {name} no longer fits the rules and has its starting value. Please correct it.
dropped: The rules no longer have {name}. If it has a new name, please correct that.
damaged: "The save was damaged: {count} {count|line|lines} could not be read, and all the rest is back. The original is kept as {path}."
not_saved: "The game is NOT being saved to {path}: {reason}. You can play on, and it is tried again after each line."
saved_again: The game is saved again, whole, in {path}.
left_unsaved: The last lines could not be saved.
goodbye: 'The game is saved, and "automa resume" goes on with it: {path}'
nearly_full: The save is nearly as large as a save may be. When it is full, its oldest lines are forgotten, as far as the start of the current phase.
shortened: The save was full and has forgotten its oldest lines. The game is safe, but after a resume undo reaches back only {count} {count|line|lines} from here.
closed: This game is closed. Resume it to play on.
no_such_line: There is no line {number}. The game has {count} {count|line|lines} so far.
# What the system says
system_EACCES: Permission denied
system_EPERM: Operation not permitted
system_ENOENT: No such file or directory
system_EISDIR: Is a directory
system_ENOTDIR: Not a directory
system_EEXIST: File exists
system_ENAMETOOLONG: File name too long
system_ENOSPC: No space left on device
system_EROFS: Read-only file system
system_ELOOP: Too many levels of symbolic links
system_EIO: Input/output error
system_EINVAL: Invalid argument
changed_by_another: another program has changed the file
