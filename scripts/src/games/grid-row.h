/* What grid-mistakes.c, grid-ladder.c and grid-drafts.c give to the row in grid.c. */
#ifndef GRID_ROW_H
#define GRID_ROW_H

#include "games.h"
#include "grid.h"

/* The conditions that tell the two problems apart. */
#define IN_17837 "!carry=bottom"
#define IN_17780 "carry=bottom"

extern const Mistake GRID_MISTAKES[];
extern const Ladder GRID_LADDER;
extern const Following GRID_FOLLOWING;

void vary_grid(const Variant *variant, Random *random, const char *text, Text *varied);
void draft_grid(const Variant *variant, Random *random, const Rung *rung, Text *text);

#endif
