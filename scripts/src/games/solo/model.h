/* 24467: one piece, and ten turns. */
#ifndef SOLO_MODEL_H
#define SOLO_MODEL_H

#include "../yut/situations.h"

enum { TURNS = 10, MOST_LINES = 50 };

Model play_solo;

#endif
