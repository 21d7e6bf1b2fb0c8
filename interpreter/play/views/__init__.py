"""What a front end is shown. `records` has the shapes, and each other module builds some of them."""
