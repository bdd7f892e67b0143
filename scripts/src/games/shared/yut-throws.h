/* The results of a throw, and the four sticks that give them. */
#ifndef YUT_THROWS_H
#define YUT_THROWS_H

#include "../../base/base.h"
#include "../model.h"

/* From DO to MO, a result is also its number of steps. */
enum { BACKDO, DO, GAE, GEOL, YUT, MO, THROW_KINDS };
enum { STICKS_IN_A_THROW = 4 };

extern const char *const THROW_NAMES[THROW_KINDS];

/* Adds a line of four sticks that fall as so many steps, in a random order. */
void yut_add_sticks(Text *text, Random *random, int steps, char flat, char round);
/* Reads four sticks and a line end, and returns their steps. `fallen` gets a bit for each. */
int yut_scan_sticks(Scan *scan, char flat, char round, int *fallen);

#endif
