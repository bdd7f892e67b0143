/* solver-workbench: the commands that only the benchmark, the tests and `make ladders` use. It is
 * not installed, speaks only English, and may change in any release. */
#include "../src/commands/commands.h"

extern const Command WORKLOAD, ANSWER, TIME, PICK, RATE, GAPS;

int main(int argc, char **argv) {
	static const Command *const COMMANDS[] = {&WORKLOAD, &ANSWER, &TIME, &PICK, &RATE, &GAPS, NULL};
	return run_command_line(COMMANDS, argc, argv);
}
