#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

/* A solution that prints in an endless loop must not fill the disk. */
enum { MOST_OUTPUT = 64 << 20 };

static volatile sig_atomic_t running_group;
static volatile sig_atomic_t timed_out;

void give_up(const char *what) {
	perror(what);
	exit(2);
}

double seconds_now(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* The command has a process group of its own, so Ctrl-C reaches it only through here. */
static void stop_command(int signal_number) {
	if (running_group)
		kill(-running_group, SIGKILL);
	timed_out = 1;
	if (signal_number != SIGALRM) {
		signal(signal_number, SIG_DFL);
		raise(signal_number);
	}
}

static void set_timer(double seconds) {
	static const int SIGNALS[] = {SIGALRM, SIGINT, SIGTERM, SIGHUP};
	struct sigaction action = {.sa_handler = stop_command};
	for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++)
		sigaction(SIGNALS[i], &action, NULL);
	const long long micros = seconds > 0 ? (long long)(seconds * 1e6) + 1 : 0;
	const struct itimerval timer = {{0, 0}, {(time_t)(micros / 1000000), (int)(micros % 1000000)}};
	setitimer(ITIMER_REAL, &timer, NULL);
}

static void redirect(int stream, const char *path, int flags) {
	if (!path)
		return;
	const int fd = open(path, flags, 0600);
	if (fd < 0 || dup2(fd, stream) < 0) {
		perror(path);
		_exit(127);
	}
	if (fd != stream)
		close(fd);
}

static void become_command(const char *const *command, Streams streams) {
	const struct rlimit no_core = {0, 0};
	const struct rlimit output = {MOST_OUTPUT, MOST_OUTPUT};
	setpgid(0, 0);
	setrlimit(RLIMIT_CORE, &no_core);
	setrlimit(RLIMIT_FSIZE, &output);
	redirect(STDIN_FILENO, streams.input, O_RDONLY);
	redirect(STDOUT_FILENO, streams.output, O_WRONLY | O_CREAT | O_TRUNC);
	redirect(STDERR_FILENO, streams.errors, O_WRONLY | O_CREAT | O_TRUNC);
	execvp(command[0], (char *const *)command);
	perror(command[0]);
	_exit(127);
}

static double in_seconds(struct timeval time) {
	return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

Run run_command(const char *const *command, Streams streams, double time_limit) {
	const double start = seconds_now();
	const pid_t child = fork();
	if (child < 0)
		give_up("fork");
	if (child == 0)
		become_command(command, streams);
	setpgid(child, child);
	running_group = child;
	timed_out = 0;
	set_timer(time_limit);
	int status = 0;
	struct rusage usage;
	while (wait4(child, &status, 0, &usage) < 0)
		if (errno != EINTR)
			give_up("wait");
	set_timer(0);
	kill(-child, SIGKILL);
	running_group = 0;
	Run run = {EXITED, WEXITSTATUS(status), seconds_now() - start,
		in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime), usage.ru_maxrss};
#ifdef __APPLE__
	run.peak_kb /= 1024;
#endif
	if (WIFSIGNALED(status)) {
		run.ending = timed_out ? TIMED_OUT : SIGNALLED;
		run.code = WTERMSIG(status);
	}
	return run;
}

const char *describe_ending(Run run) {
	static char description[96];
	if (run.ending == TIMED_OUT)
		return "over the time limit";
	if (run.ending == EXITED)
		snprintf(description, sizeof description, "exit status %d", run.code);
	else
		snprintf(description, sizeof description, "signal %d, %s", run.code, strsignal(run.code));
	return description;
}
