/* Writes a problem's statement as LaTeX and as a web page, in English and Korean. */
#ifndef STATEMENT_H
#define STATEMENT_H

#include "../games/games.h"

/* In English. */
const char *statement_title(const Task *task);
/* The limits that it states are those that `cases` reach. */
void write_statements(
	const Task *task, const Cases *cases, const Cases *samples, const char *folder);

#endif
