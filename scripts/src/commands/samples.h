/* Chooses the cases that a statement shows. */
#ifndef SAMPLES_H
#define SAMPLES_H

#include "../games/games.h"

/* A few short ones with different answers, which show as much of the game as they can. */
Cases choose_samples(const Task *task, const Cases *cases);

#endif
