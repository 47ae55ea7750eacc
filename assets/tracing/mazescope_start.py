"""Starts one run on the desktop.

Usage: mazescope_start.py PROGRAM [ARGUMENT…]

Python compiles a script at each start, but an imported module only once. So
the work is in mazescope_run.
"""

import os
import sys

from mazescope_run import run

folder = os.path.dirname(sys.argv.pop(0))
# The program finds its own modules beside its file.
sys.path[:1] = [os.path.dirname(sys.argv[0]), folder]
sys.exit(run(folder))
