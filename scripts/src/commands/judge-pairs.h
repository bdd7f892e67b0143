/* Which file holds the expected output of an input. */
#ifndef JUDGE_PAIRS_H
#define JUDGE_PAIRS_H

#include "../base/base.h"

typedef struct {
	const char *folder;
	List names; /* of the inputs, from the folder */
	List answers; /* the path for each */
	List unpaired; /* the names of inputs that have no expected file */
} Pairs;

/* The project's inputs/ that a real path is, or is in; else NULL. */
const char *inputs_above(const char *path);

/* Each of these two takes a real path. */
Pairs find_pairs(const char *folder);
/* NULL if the file has none. */
const char *find_expected_file(const char *input);

#endif
