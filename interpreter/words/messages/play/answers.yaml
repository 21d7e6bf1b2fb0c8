# Answers that are not `among` those of the question
not_among: "Not possible now: {wrong}. Choose from: {values}."
none_among: "Not possible now: {wrong}. There is nothing to choose from."
