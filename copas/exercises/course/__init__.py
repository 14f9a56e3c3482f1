"""What the course teaches and asks: the files in `lessons/`, and the code that reads them."""
