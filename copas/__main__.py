"""`python -m copas` is the `copas` command."""

import sys

from copas.cli import main

sys.exit(main())
