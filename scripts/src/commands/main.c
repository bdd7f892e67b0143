/* solver-tools: finds the mistake in a solution, and makes cases, submissions and packages. */
#include "commands.h"

int main(int argc, char **argv) {
	static const Command *const COMMANDS[] = {
		&STRESS, &JUDGE, &GENERATE, &SUBMISSION, &EXPORT, NULL};
	return run_command_line(COMMANDS, argc, argv);
}
