#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE

#include "process.h"

#include "files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_OUTPUT = 64 << 20 }; /* a solution that prints for ever must not fill the disk */
enum { STACK_BYTES = 256 << 20 };
enum { TICK_MICROSECONDS = 25000 }; /* between looks at the clock and the memory */

static volatile sig_atomic_t running_group;

double seconds_now(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* The command has a process group of its own, so Ctrl-C reaches it only through here. A tick
 * only interrupts the wait. */
static void on_signal(int number) {
	if (number == SIGALRM)
		return;
	if (running_group)
		kill(-running_group, SIGKILL);
	signal(number, SIG_DFL);
	raise(number);
}

static void set_ticks(int microseconds) {
	static const int SIGNALS[] = {SIGALRM, SIGINT, SIGTERM, SIGHUP};
	for (int i = 0; i < COUNT(SIGNALS); i++) {
		struct sigaction action;
		sigaction(SIGNALS[i], NULL, &action);
		if (action.sa_handler == SIG_IGN && SIGNALS[i] != SIGALRM) /* as under nohup */
			continue;
		action = (struct sigaction){.sa_handler = on_signal};
		sigaction(SIGNALS[i], &action, NULL);
	}
	const struct itimerval timer = {{0, microseconds}, {0, microseconds}};
	setitimer(ITIMER_REAL, &timer, NULL);
}

#ifdef __linux__
static long resident_kb_if_in(const char *pid, pid_t group) {
	enum { GROUP_FIELD = 5, RESIDENT_FIELD = 24 }; /* of /proc/PID/stat, whose second is a name */
	Path path;
	char line[1024] = "";
	snprintf(path, sizeof path, "/proc/%s/stat", pid);
	FILE *file = fopen(path, "r");
	if (!file)
		return 0;
	const char *field = fgets(line, sizeof line, file) ? strrchr(line, ')') : NULL;
	fclose(file);
	for (int number = 3; field && (field = strchr(field + 1, ' ')); number++) {
		if (number == GROUP_FIELD && strtol(field, NULL, 10) != group)
			return 0;
		if (number == RESIDENT_FIELD)
			return strtol(field, NULL, 10) * (sysconf(_SC_PAGESIZE) / 1024);
	}
	return 0;
}

static long resident_kb(pid_t group) {
	long total = 0;
	DIR *processes = opendir("/proc");
	if (!processes)
		return 0;
	for (const struct dirent *entry = readdir(processes); entry; entry = readdir(processes))
		if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9')
			total += resident_kb_if_in(entry->d_name, group);
	closedir(processes);
	return total;
}
#else
static long resident_kb(pid_t group) {
	long total = 0;
	long its_group = 0;
	long kb = 0;
	FILE *list = popen("ps -A -o pgid= -o rss= 2>/dev/null", "r");
	while (list && fscanf(list, "%ld %ld", &its_group, &kb) == 2)
		total += its_group == group ? kb : 0;
	if (list)
		pclose(list);
	return total;
}
#endif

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

/* As near to the wanted limit as the system allows. */
static void set_limit(int resource, rlim_t wanted) {
	struct rlimit limit;
	if (getrlimit(resource, &limit) != 0)
		return;
	limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
	setrlimit(resource, &limit);
}

static void become_command(const char *const *command, Setup setup) {
	setpgid(0, 0);
	set_limit(RLIMIT_CORE, 0);
	set_limit(RLIMIT_STACK, STACK_BYTES);
	if (setup.seconds > 0)
		set_limit(RLIMIT_FSIZE, MOST_OUTPUT);
	redirect(STDIN_FILENO, setup.input, O_RDONLY);
	redirect(STDOUT_FILENO, setup.output, O_WRONLY | O_CREAT | O_TRUNC);
	redirect(STDERR_FILENO, setup.errors, O_WRONLY | O_CREAT | O_TRUNC);
	if (!setup.folder || chdir(setup.folder) == 0)
		execvp(command[0], (char *const *)command);
	perror(command[0]);
	_exit(127);
}

static double in_seconds(struct timeval time) {
	return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* Returns the limit that it broke, or EXITED. */
static Ending await(pid_t child, Setup setup, double start, int *status, struct rusage *usage) {
	Ending broken = EXITED;
	set_ticks(TICK_MICROSECONDS);
	while (wait4(child, status, 0, usage) < 0) {
		if (errno != EINTR)
			give_up("wait");
		if (broken != EXITED)
			continue;
		if (setup.megabytes > 0 && resident_kb(child) > setup.megabytes * 1024)
			broken = OUT_OF_MEMORY;
		else if (setup.seconds > 0 && seconds_now() - start > setup.seconds)
			broken = TIMED_OUT;
		if (broken != EXITED)
			kill(-child, SIGKILL);
	}
	set_ticks(0);
	return broken;
}

Run run_command(const char *const *command, Setup setup) {
	fflush(NULL);
	const double start = seconds_now();
	const pid_t child = fork();
	if (child < 0)
		give_up("fork");
	if (child == 0)
		become_command(command, setup);
	setpgid(child, child);
	running_group = child;
	int status = 0;
	struct rusage usage;
	Run run = {.ending = await(child, setup, start, &status, &usage)};
	kill(-child, SIGKILL);
	running_group = 0;

	run.seconds = seconds_now() - start;
	run.cpu_seconds = in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime);
	run.peak_kb = usage.ru_maxrss;
#ifdef __APPLE__
	run.peak_kb /= 1024;
#endif
	run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
	if (setup.megabytes > 0 && run.peak_kb > setup.megabytes * 1024)
		run.ending = OUT_OF_MEMORY;
	if (run.ending == EXITED && setup.seconds > 0 && run.seconds > setup.seconds)
		run.ending = TIMED_OUT;
	if (run.ending == EXITED && WIFSIGNALED(status))
		run.ending = SIGNALLED;
	return run;
}

const char *describe_ending(Run run) {
	static char description[96];
	if (run.ending == TIMED_OUT)
		return "over the time limit";
	if (run.ending == OUT_OF_MEMORY)
		return "MLE, over the memory limit";
	if (run.ending == EXITED)
		snprintf(description, sizeof description, "exit status %d", run.code);
	else
		snprintf(description, sizeof description, "signal %d, %s", run.code, strsignal(run.code));
	return description;
}
