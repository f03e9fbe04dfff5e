"""The `pnpgen` command: reads the arguments, does the work, and describes the result."""

# Only modules that Python has loaded already: a Ctrl-C up here would print a traceback.
import gc
import os
import sys


def main() -> None:
    # A build makes millions of objects and hardly any garbage. Looking for it would take a third
    # of the time. Commands that keep running turn the collector on again.
    gc.disable()
    try:
        from generator.cli.process import run

        run()
    except KeyboardInterrupt:
        if sys.stderr:
            print("\npnpgen: interrupted; no file was left half written", file=sys.stderr)
        sys.exit(130)
    except OSError as error:  # such as a full disk under redirected output
        name = f" ({error.filename!r})" if error.filename else ""
        try:
            print(f"pnpgen: error: {error.strerror or error}{name}", file=sys.stderr, flush=True)
        finally:
            os._exit(1)  # a normal exit would try again to write what is left
    finally:
        gc.freeze()  # the system frees the objects faster than Python would
