#include "tally.h"

#include "files.h"

#include <string.h>

enum { MOST_LINES = 16, MOST_ERROR_LINES = 8 };

static long counts[VERDICTS], total;

static bool start_alike(const char *a, const char *b) {
	const size_t length = strcspn(a, "\n");
	return *a && *b && length == strcspn(b, "\n") && memcmp(a, b, length) == 0;
}

/* Shows both from the first line that differs. */
static void print_difference(const char *expected, const char *output) {
	long line = 1;
	for (; start_alike(expected, output); line++) {
		expected = next_line(expected);
		output = next_line(output);
	}
	printf("    --- expected\n    +++ output\n    @@ line %ld @@\n", line);
	print_lines(stdout, "    -", expected, MOST_LINES);
	print_lines(stdout, "    +", output, MOST_LINES);
}

void tally_case(const char *name, const Trial *trial) {
	counts[trial->verdict]++;
	total++;
	printf("%-3s %6.3fs  ", VERDICT_NAMES[trial->verdict], trial->run.seconds);
	print_name(stdout, name);
	putchar('\n');
	if (trial->verdict == WA) {
		print_difference(text_of(&trial->expected), text_of(&trial->output));
	} else if (trial->verdict != AC) {
		printf("    %s\n", describe_ending(trial->run));
		print_last_lines(stdout, "    ", text_of(&trial->errors), MOST_ERROR_LINES);
	}
}

int finish_tally(void) {
	if (total > 1 && counts[AC] == 0 && counts[TLE] + counts[MLE] < total)
		puts(
			"every case fails, even the simplest, so the trouble is probably with input or output");
	printf("%ld of %ld accepted", counts[AC], total);
	for (int verdict = AC + 1; verdict < VERDICTS; verdict++)
		if (counts[verdict] > 0)
			printf(", %ld %s", counts[verdict], VERDICT_NAMES[verdict]);
	putchar('\n');
	return counts[AC] < total;
}
