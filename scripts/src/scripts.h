/* Writes one random script, header first, in every form of entry that the solver reads. */
#ifndef SCRIPTS_H
#define SCRIPTS_H

#include "random.h"

void write_ownership(Random *random);
void write_yutnori(Random *random);

#endif
