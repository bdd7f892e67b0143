/* Shared by the solutions in this folder, which are written apart from the tools' models.
 * Each is right, unless its argument names some mistakes. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char mistakes[256]; /* their names, each between commas */

/* `names` has commas between them. */
static inline void choose_mistakes(const char *names) {
	if (*names)
		snprintf(mistakes, sizeof mistakes, ",%s,", names);
}

static inline bool errs(const char *name) {
	const char *found = *mistakes ? strstr(mistakes, name) : NULL;
	return found && found[-1] == ',' && found[strlen(name)] == ',';
}

/* The next run of digits, or -1 at the end. */
static inline int read_number(void) {
	char digits[10];
	if (scanf("%*[^0-9]") == EOF || scanf("%9[0-9]", digits) != 1)
		return -1;
	return (int)strtol(digits, NULL, 10);
}
