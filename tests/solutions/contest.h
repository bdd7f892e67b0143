/* Shared by the solutions in this folder, which are written apart from the toolbox's models.
 * Each is right, unless its argument names a mistake. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *mistake = "";

static inline bool errs(const char *name) { return strcmp(mistake, name) == 0; }

static inline void choose_mistake(int argc, char **argv) { mistake = argc > 1 ? argv[1] : ""; }

/* The next run of digits, or -1 at the end. */
static inline int read_number(void) {
	char digits[10];
	if (scanf("%*[^0-9]") == EOF || scanf("%9[0-9]", digits) != 1)
		return -1;
	return (int)strtol(digits, NULL, 10);
}
