"""Every kind of question that lessons and drills ask. The engine marks each answer."""
