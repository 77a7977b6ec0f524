"""Charts, widgets and notebook displays."""
