"""The question that is answered by playing a round's last cards against the best defence."""
