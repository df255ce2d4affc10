#!/usr/bin/env python
"""The hall's commands, from a checkout. Installed, the same program is `cardhall`."""

from cardhall.cli import main

if __name__ == "__main__":
    main()
