/* Linked into a program, this lets one start of it serve for many inputs.
 *
 * If the variable EACH_INPUT is set, standard input is a list of files, one to a line. For each of
 * them a copy of the process goes on to `main`, with that file as its input. When the copy has
 * ended, the line "exit STATUS FILE" goes to standard error. */
#define _POSIX_C_SOURCE 200809L
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIGNAL_STATUS = 128 }; /* as a shell has it */

/* It has no buffer, since a copy would inherit that. */
static bool read_line(char *line, size_t size) {
	for (size_t at = 0; at < size && read(STDIN_FILENO, &line[at], 1) == 1; at++) {
		if (line[at] == '\n') {
			line[at] = '\0';
			return true;
		}
	}
	return false;
}

__attribute__((constructor)) static void run_on_each_input(void) {
	if (!getenv("EACH_INPUT"))
		return;
	char path[4096];
	int status = 0;
	/* It stops early if nobody reads the output any more. */
	while (status != SIGNAL_STATUS + SIGPIPE && read_line(path, sizeof path)) {
		const int input = open(path, O_RDONLY);
		const pid_t copy = input < 0 ? -1 : fork();
		if (copy == 0) {
			dup2(input, STDIN_FILENO);
			close(input);
			return;
		}
		int ending = 0;
		if (copy < 0 || waitpid(copy, &ending, 0) < 0) {
			perror(path);
			_exit(1);
		}
		close(input);
		status = WIFEXITED(ending) ? WEXITSTATUS(ending) : SIGNAL_STATUS + WTERMSIG(ending);
		fprintf(stderr, "exit %d %s\n", status, path);
	}
	_exit(0);
}
