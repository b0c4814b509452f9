int cents_a_ton() { return 525; }
