"""The subcommands of `pnpgen export`. Each is listed in `TARGETS` in cli/export.py."""
