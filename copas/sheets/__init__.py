"""Score sheets as CSV files, in and out: for the pad and for `copas score`."""
