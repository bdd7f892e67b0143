/* Linked into a program, this lets one start of it serve for many inputs.
 *
 * If the variable EACH_INPUT is set, standard input is a list of files, one to a line. For each of
 * them a copy of the process goes on to `main`, with that file as its input. When the copy has
 * ended, the line "exit STATUS FILE" goes to standard error. If EACH_OUTPUT names a folder, a
 * copy's output goes to the same path below that. */
#define _POSIX_C_SOURCE 200809L
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATH_BYTES = 4096 };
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

static void redirect(const char *path) {
	const char *folder = getenv("EACH_OUTPUT");
	char output[2 * PATH_BYTES];
	if (folder)
		snprintf(output, sizeof output, "%s/%s", folder, path);
	if (!freopen(path, "rb", stdin) || (folder && !freopen(output, "wb", stdout))) {
		perror(path);
		abort();
	}
}

__attribute__((constructor)) static void run_on_each_input(void) {
	if (!getenv("EACH_INPUT"))
		return;
	char path[PATH_BYTES];
	int status = 0;
	/* It stops early if nobody reads the output any more. */
	while (status != SIGNAL_STATUS + SIGPIPE && read_line(path, sizeof path)) {
		const pid_t copy = fork();
		if (copy == 0) {
			redirect(path);
			return;
		}
		int ending = 0;
		if (copy < 0 || waitpid(copy, &ending, 0) < 0)
			abort();
		status = WIFEXITED(ending) ? WEXITSTATUS(ending) : SIGNAL_STATUS + WTERMSIG(ending);
		fprintf(stderr, "exit %d %s\n", status, path);
	}
	_exit(0);
}
