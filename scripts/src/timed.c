/* usage: timed SECONDS INPUT OUTPUT ERRORS COMMAND...
 * Runs the command, and prints: STATUS SECONDS CPU_SECONDS PEAK_KB DESCRIPTION.
 * STATUS is the exit status, "signal" or "timeout". */
#include "process.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
	if (argc < 6) {
		fputs("usage: timed SECONDS INPUT OUTPUT ERRORS COMMAND...\n", stderr);
		return 2;
	}
	const Streams streams = {argv[2], argv[3], argv[4]};
	const Run run = run_command((const char *const *)argv + 5, streams, strtod(argv[1], NULL));
	if (run.ending == EXITED)
		printf("%d", run.code);
	else
		fputs(run.ending == TIMED_OUT ? "timeout" : "signal", stdout);
	printf(" %.3f %.6f %ld %s\n", run.seconds, run.cpu_seconds, run.peak_kb, describe_ending(run));
	return 0;
}
