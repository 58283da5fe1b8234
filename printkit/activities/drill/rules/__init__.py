"""Works out the calculations of a drill, and checks the result."""
