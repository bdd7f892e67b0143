/* The file names that a source file holds in its strings. */
#ifndef NAMES_H
#define NAMES_H

#include "text.h"

enum { MOST_NAMES = 32, MOST_CLIMB = 6 }; /* a name may go up so many folders */

typedef struct {
	int count;
	Text relative[MOST_NAMES];
	Text absolute; /* the first such path that is in live code */
} Names;

/* `language` is the source's extension. */
void find_names(const char *source, const char *language, Names *names);

#endif
