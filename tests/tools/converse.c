/* usage: converse pipe|terminal LINES INPUT COMMAND...
 * Sends the file INPUT to the command and keeps its input open. Prints what comes back, and
 * succeeds once LINES lines have. With `terminal`, the command's output is a terminal.
 * The wait is only a guard against a hang; it measures nothing. */
#define _XOPEN_SOURCE 700

#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE = 20000 }; /* milliseconds */

static int open_terminal(int ends[2]) {
	ends[0] = posix_openpt(O_RDWR | O_NOCTTY);
	if (ends[0] < 0 || grantpt(ends[0]) != 0 || unlockpt(ends[0]) != 0)
		return -1;
	const char *name = ptsname(ends[0]);
	ends[1] = name ? open(name, O_RDWR | O_NOCTTY) : -1;
	return ends[1] < 0 ? -1 : 0;
}

static int send_file(const char *path, int fd) {
	static char text[1 << 18];
	FILE *file = fopen(path, "rb");
	if (!file)
		return -1;
	const size_t length = fread(text, 1, sizeof text, file);
	fclose(file);
	return write(fd, text, length) == (ssize_t)length ? 0 : -1;
}

int main(int argc, char **argv) {
	int in[2];
	int out[2];
	if (argc < 5 || pipe(in) != 0 ||
		(strcmp(argv[1], "terminal") == 0 ? open_terminal(out) : pipe(out)) != 0)
		return 2;
	const pid_t child = fork();
	if (child == 0) {
		dup2(in[0], STDIN_FILENO);
		dup2(out[1], STDOUT_FILENO);
		close(in[1]);
		close(out[0]);
		execvp(argv[4], argv + 4);
		_exit(127);
	}
	close(out[1]);
	if (child < 0 || send_file(argv[3], in[1]) != 0)
		return 2;
	long lines = strtol(argv[2], NULL, 10);
	struct pollfd reply = {out[0], POLLIN, 0};
	while (lines > 0 && poll(&reply, 1, PATIENCE) > 0) {
		char bytes[4096];
		const ssize_t count = read(out[0], bytes, sizeof bytes);
		if (count <= 0)
			break;
		for (ssize_t i = 0; i < count && lines > 0; i++) {
			putchar(bytes[i]);
			lines -= bytes[i] == '\n';
		}
	}
	close(in[1]);
	close(out[0]);
	waitpid(child, NULL, 0);
	return lines > 0;
}
