/* usage: tidy FILE
 * Prints the file as a judge sees it, ready for diff. */
#include "output.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
	if (argc != 2) {
		fputs("usage: tidy FILE\n", stderr);
		return 2;
	}
	size_t length = 0;
	char *text = read_tidied(argv[1], &length);
	fwrite(text, 1, length, stdout);
	if (length > 0)
		putchar('\n');
	free(text);
	return 0;
}
