"""What an editor needs to know about a text that is being written."""
