"""Tables in use on an event loop: their commands in order, their screens and their computers."""
