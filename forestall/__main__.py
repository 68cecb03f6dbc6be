"""`python -m forestall`, which is how `accelerate launch` starts each rank."""

from forestall.cli.main import main

if __name__ == "__main__":
    main()
