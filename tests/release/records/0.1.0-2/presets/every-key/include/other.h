inline int not_followed() { return 0; }
