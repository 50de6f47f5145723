"""`python -m dicepress`."""

from dicepress.cli.main import main

if __name__ == "__main__":
    main()
