"""Every kind of question that the course, the drills and the page of mistakes ask.

`question.py` has the protocol. The engine, never a lesson's author, says what is right.
"""
