"""Starts the command line. It imports nothing until Ctrl-C can no longer end in a traceback."""


def main() -> None:
    try:
        import signal

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
    except KeyboardInterrupt:
        raise SystemExit(1) from None

    import atexit
    import gc

    # Frames are many, small and free of cycles. Searching them for garbage takes a quarter of a large build,
    # and the last search, as Python exits, a twentieth of a small one.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)

    from printkit import cli
    from printkit.cli.stopping import handle_signals

    handle_signals()
    cli.main(prog_name="printkit")


if __name__ == "__main__":
    main()
