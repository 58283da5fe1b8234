"""Starts the command line. Slow imports wait until Ctrl-C can no longer cause a traceback."""


def main() -> None:
    try:
        import signal

        if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
    except KeyboardInterrupt:
        raise SystemExit(1) from None

    import atexit
    import gc

    # Garbage collection is made rare, since frames are many, small and free of cycles. It would take a quarter of a
    # large build's time. Freezing skips the last collection at exit, which takes a twentieth of a small build's.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)

    from printkit import cli
    from printkit.cli.stopping import handle_signals

    handle_signals()
    cli.main(prog_name="printkit")


if __name__ == "__main__":
    main()
