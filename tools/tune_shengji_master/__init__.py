"""The scripts that make the numbers of Tractor's and Finding Friends' master."""
