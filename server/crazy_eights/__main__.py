"""`python -m crazy_eights` is the `crazy-eights` command."""

from crazy_eights.cli.main import main

if __name__ == "__main__":
    main(prog_name="crazy-eights")
