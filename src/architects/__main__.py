"""`python -m architects`, for when the command is not on the PATH."""

from architects.cli import main

if __name__ == "__main__":
    main()
