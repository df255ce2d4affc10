"""The playouts of Tractor's and Finding Friends' master, for any table of the family."""
