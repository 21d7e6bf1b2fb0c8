"""The catalogue of sentences, and the describer: values, conditions, `why`, the aid and changes."""
