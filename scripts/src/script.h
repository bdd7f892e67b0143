/* Writes one random case of a scripted game, header first, to standard output. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "random.h"

void write_ownership(Random *random);
void write_yutnori(Random *random);

#endif
