"""What people do in a room besides playing: chat, spectating, moderation and transfers."""
