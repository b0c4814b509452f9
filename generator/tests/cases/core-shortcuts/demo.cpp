int plain_elsewhere(int a) { return a; }
