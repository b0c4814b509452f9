#pragma once

/* Nothing says dllimport, as is usual in a library that comes from Unix. */
extern const int tide_stations;
extern const char tide_version[];
extern int tide_level;

int tide_rise(int by);
int tide_each(int count, int (*visit)(int));

/* A keyword of module-definition files. */
int NAME(void);

int tide_never_written(void);
