/* Finds a list that stands in many places of one variable at once, as [[]] * n makes it. */
#ifndef SHARING_H
#define SHARING_H

#include "recording.h"

typedef struct {
	const Path *first, *second; /* two of its places; NULL if there is no such list */
	int line; /* that made it so */
} Sharing;

/* Only a list that is changed while it is shared counts. */
Sharing find_sharing(const Recording *recording);

#endif
