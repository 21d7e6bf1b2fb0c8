"""The interpreter proper: reading, the rule tree, the checker, the emitter and the engine. It holds no sentence."""
