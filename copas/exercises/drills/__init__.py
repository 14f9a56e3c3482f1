"""The drills' questions, each made from a seed.

Links and stored mistakes hold only the seed, so no generator may ever change what it draws.
"""
