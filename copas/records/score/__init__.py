"""What the score pad stores."""
