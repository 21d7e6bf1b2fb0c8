"""The entry point. It takes charge of Ctrl-C before it imports anything else, since imports are most of the start."""

import signal


def main() -> None:
    # Ctrl-C ends the process there and then. A command that has something to say first uses `interrupts.CtrlC`.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    import atexit
    import gc

    # Loading makes many objects and hardly any garbage. Collecting less saves a fifth of the start-up.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from .commands import run

    run()
