/* How a solution takes a case and gives its answer. The meeting settles this, and every later run
 * obeys it. All zeros is the plain way, which is a judge's. */
#ifndef WAY_H
#define WAY_H

#include "../base/base.h"

typedef enum { LEFT_OUT, AS_IT_IS, GETS_CASE } Supply;

typedef struct {
	const char *name; /* from the folder that the solution runs in */
	const char *original; /* the user's file of that name, or NULL */
	Supply supply;
	bool is_written; /* by the solution */
} DataFile;

/* What is given before the case. */
typedef enum { NO_COUNT, COUNT_OF_CASES, COUNT_OF_LINES } Count;

typedef struct {
	bool uses_quicker, uses_own_modules, is_followed; /* as the program has them */
	Count count;
	int file_count;
	DataFile *files;
	const char *answer_file; /* NULL for standard output */
	bool is_numbered; /* it prints "#1" or "Case 1:" before an answer */
} Way;

#endif
