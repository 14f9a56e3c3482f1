"""Play one ending against the best defence, towards a goal. The course and the drills share it."""
