"""Where each floor, exit and letter goes. Nothing here paints."""
