"""House rules by forms: a variant's rules as things to tap, and each tap as an edit to the variant's text."""
