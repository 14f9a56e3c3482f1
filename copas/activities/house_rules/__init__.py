"""The form that sets a table's house rules and shares them."""
