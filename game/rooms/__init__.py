"""Online rooms as pure state: no socket and no clock. docs/hosting.md gives the protocol."""
