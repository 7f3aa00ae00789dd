int early_marker = 1;
