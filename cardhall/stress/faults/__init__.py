"""`faultrun`, which breaks a hall while it plays and then checks that nothing was lost."""
