/* A C library, for the stubs that are built from its API files. */
int gate_open(int which);
