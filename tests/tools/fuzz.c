/* The libFuzzer target. A fuzz input is the solver's input, so inputs/ is a corpus as it
 * stands, and a hash of it picks the options. A first line that starts with '!' is instead
 * the command line, split at tabs.
 *
 * Besides what the sanitizers catch, it demands exit 0 with nothing on standard error, or a
 * failure with exactly one line there. */
#define _POSIX_C_SOURCE 200809L

#include <fcntl.h>
#include <poll.h>
#include <setjmp.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_ARGUMENTS = 16, MOST_STEPS = 200000 };

static const uint8_t *input_at, *input_end;
static size_t read_size;
static int error_lines;
static long work_done;
static jmp_buf too_long;

static ssize_t read_input(void *buffer, size_t size) {
	const size_t left = (size_t)(input_end - input_at);
	size = size < read_size ? size : read_size;
	size = size < left ? size : left;
	memcpy(buffer, input_at, size);
	input_at += size;
	return (ssize_t)size;
}

/* A large limit may rightly take minutes. Each plain turn compares a snapshot, so stop there. */
static int compare_or_stop(const void *a, const void *b, size_t size) {
	if ((work_done += (long)size / 8) > MOST_STEPS)
		longjmp(too_long, 1);
	return memcmp(a, b, size);
}

/* No real file is ever opened: a path that starts with 'f' is the input again. */
#define open(path, flags) (*(path) == 'f' ? 0 : -1)
#define read(fd, buffer, size) read_input(buffer, size)
#define poll(watched, count, milliseconds)                                                         \
	((watched)->revents = POLLIN, (void)(milliseconds), read_size % 2)
#define isatty(fd) (read_size % 3 == 0)
#define fputc(c, stream) (error_lines += (c) == '\n')
#define memcmp compare_or_stop
#define main run_solver
int run_solver(int argc, char **argv);
#include "../../solver.c"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static int choose_arguments(uint32_t hash, char **argv) {
	static char flags[][32] = {"--numbered", "--strict", "--trace", "--draw", "--play",
		"--header=grid carry=bottom", "--header=ownership", "--header=yutnori sides=7"};
	int count = 1;
	for (size_t i = 0; i < sizeof flags / sizeof *flags; i++, hash >>= 3)
		if ((hash & 7) == 0)
			argv[count++] = flags[i];
	return count;
}

static int split_arguments(char **argv) {
	static char line[256];
	size_t length = 0;
	for (input_at++; input_at < input_end && *input_at != '\n' && length + 1 < sizeof line;)
		line[length++] = (char)*input_at++;
	line[length] = '\0';
	int count = 1;
	for (char *word = strtok(line, "\t"); word && count < MOST_ARGUMENTS; word = strtok(NULL, "\t"))
		argv[count++] = word;
	return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
	static FILE *silenced;
	if (!silenced)
		silenced = freopen("/dev/null", "w", stdout);
	uint32_t hash = 2166136261U;
	for (size_t i = 0; i < size; i++)
		hash = (hash ^ data[i]) * 16777619U;
	input_at = data;
	input_end = data + size;
	read_size = hash >> 31 ? 1 + (hash >> 24 & 7) : 4096 + (hash >> 24 & 7);
	work_done = error_lines = 0;
	memset(option, 0, sizeof option);
	memset(&run, 0, sizeof run);

	char *argv[MOST_ARGUMENTS + 1] = {NULL};
	if (setjmp(too_long) != 0)
		return 0;
	const int argc = size && *data == '!' ? split_arguments(argv) : choose_arguments(hash, argv);
	const int status = run_solver(argc, argv);
	if (status < 0 || status > 2 || error_lines != (status != 0))
		abort();
	return 0;
}
